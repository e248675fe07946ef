use ur_page::view::widgets::{bar, each};
use yew::prelude::*;

const CHAPTERS: [(&str, &str); 4] = [
    (
        "The royal tombs",
        "Ur was a Sumerian city near the Euphrates, in what is now southern Iraq. Between about 2600 and 2400 BC some of its \
         great were buried with gold, lyres and their own attendants, and with gaming boards of twenty squares, inlaid with \
         shell, red limestone and lapis lazuli.",
    ),
    (
        "Woolley's excavation",
        "Leonard Woolley dug at Ur from 1922 to 1934, for the British Museum and the University of Pennsylvania's museum. He \
         found several boards in the cemetery. Their wood had rotted, but the inlay lay in place. The best known is in the \
         British Museum, and ours is drawn after it. No rules came with them.",
    ),
    (
        "The Babylonian tablet",
        "In about 177 BC a scribe in Babylon, Itti-Marduk-balāṭu, wrote on clay about a game on twenty squares. The tablet \
         reached the British Museum in the nineteenth century, and in the 1980s Irving Finkel, a curator there, read it as \
         rules: five pieces named for birds, throws of knucklebones, and stakes won or lost on the rosettes.",
    ),
    (
        "Why the rules are reconstructions",
        "The tablet is more than two thousand years younger than the boards. It tells of an elaborate betting game, to readers \
         who already knew the plain one, and does not trace the path. So every modern rule set joins the boards, the dice and \
         the tablet with guesses. Finkel's simple rules are the best known; seven others can be played here too.",
    ),
];

const SOURCES: [(&str, &str, &str); 3] = [
    (
        "C. L. Woolley, ",
        "Ur Excavations, volume II: The Royal Cemetery",
        " (1934).",
    ),
    (
        "I. L. Finkel, “On the Rules for the Royal Game of Ur”, in ",
        "Ancient Board Games in Perspective",
        " (British Museum Press, 2007).",
    ),
    (
        "The British Museum's ",
        "Collection",
        ": the board is 1928,1009.378 (BM 120834), and the tablet BM 33333B.",
    ),
];

pub fn history() -> Html {
    html! {
        <>
            {bar(super::learn_tabs(None))}
            <main class="page narrow">
                <h1 tabindex="-1">{"A brief history"}</h1>
                {each(CHAPTERS.map(|(title, text)| html! { <section><h2>{title}</h2><p>{text}</p></section> }))}
                <section>
                    <h2>{"Sources"}</h2>
                    {each(SOURCES.map(|(before, work, after)| html! { <p class="aside">{before}<cite>{work}</cite>{after}</p> }))}
                </section>
            </main>
        </>
    }
}
