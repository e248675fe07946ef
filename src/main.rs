fn main() {
    yew::Renderer::<ur_page::view::App>::new().render();
}
