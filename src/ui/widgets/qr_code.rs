use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use yew::prelude::*;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct QrCodeProps {
    pub text: AttrValue,
    pub label: AttrValue,
}

/// A QR code, which is dark on light in both themes. Text that is too long for one gives nothing.
#[component]
pub fn QrPicture(QrCodeProps { text, label }: &QrCodeProps) -> Html {
    let segments = [QrSegment::make_bytes(text.as_bytes())];
    let Ok(code) = QrCode::encode_segments(&segments, QrCodeEcc::Low) else {
        return Html::default();
    };
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            modules += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let size = code.size() + 2 * QUIET_ZONE;
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}");
    html! {
        <svg class="qr-code" viewBox={view_box} role="img" aria-label={label}>
            <path d={modules} />
        </svg>
    }
}
