//! A player's SVG files: those that editors write, and those that would never be finished.

use brinebound_pack::bestiary::picture;
use brinebound_tables::picture::Colour;

use crate::pictures::imported;

const BODY: &str = "<circle cx='32' cy='32' r='20' fill='#123456'/>";

fn page(side: u32, body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}'>{body}</svg>")
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let error = picture("7.svg".as_ref(), text.as_bytes()).unwrap_err();
    assert!(error.to_string().contains(words), "{error}");
}

/// Elements `l1` to `l{length}`, each made by `link` from its own id and the one before.
fn chain(length: u32, link: impl Fn(&str, &str) -> String) -> String {
    let links = (1..=length).map(|n| link(&format!("l{n}"), &format!("l{}", n - 1)));
    links.collect()
}

#[test]
fn it_may_have_any_size_and_colours() {
    let large = "<circle cx='50%' cy='50%' r='45%' fill='#123456'/>";
    for side in [64, 200, 257, 100_000] {
        let sprite = imported("7.svg", page(side, large));
        assert_eq!(sprite.pixel(32, 32), Some(Colour(0x135)), "{side}");
        assert_eq!(sprite.pixel(8, 8), None, "{side}");
    }
}

#[test]
fn a_small_drawing_on_a_large_page_keeps_every_pixel() {
    let [near, far] = [(200, 0), (5000, 3000)].map(|(side, by)| {
        let moved = format!("<g transform='translate({by} {by})'>{BODY}</g>");
        imported("7.svg", page(side, &moved))
    });
    assert_eq!(near, far);
}

#[test]
fn the_case_of_its_name_and_its_encoding_make_no_difference() {
    let text = page(64, &format!("<title>Café</title>{BODY}"));
    let declared = format!("\r\n<?xml version='1.0'?>{text}");
    let wide = declared.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|c| c as u8).collect();
    for bytes in [wide, latin, Vec::from(&*declared)] {
        assert_eq!(imported("7.SVG", bytes), imported("7.svg", &text));
    }
}

#[test]
fn pixel_art_with_a_square_for_each_pixel_fits() {
    let square = |at| {
        format!(
            "<rect x='{}' y='{}' width='1' height='1' fill='#e44'/>\n",
            at % 64,
            at / 64
        )
    };
    let sprite = imported("7.svg", page(64, &String::from_iter((0..4096).map(square))));
    assert_eq!(sprite.pixel(63, 63), Some(Colour(0xe44)));
}

#[test]
fn what_cannot_be_drawn_is_named_with_its_line() {
    for tag in ["text", "image", "filter", "mask", "marker", "pattern"] {
        let text = page(64, &format!("{BODY}\n<{tag}/>"));
        assert_refused(&text, &format!("7.svg:2: `<{tag}>` cannot be drawn"));
    }
    let blurred = format!("<g style='filter:blur(9px)'>{BODY}</g>");
    assert_refused(&page(64, &blurred), "a filter cannot be drawn");
    assert_refused("<html/>", "its root element is not `<svg>`");
    assert_refused(&page(999, ""), "nothing is left to see");
}

#[test]
fn references_cannot_multiply_it_or_go_in_a_circle() {
    let twice =
        |id: &str, to: &str| format!("<g id='{id}'><use href='#{to}'/><use href='#{to}'/></g>");
    let clip = |id: &str, to: &str| {
        format!("<clipPath id='{id}' style='clip-path:url(#{to})'>{BODY}</clipPath>")
    };
    let heirs = |id: &str, to: &str| {
        let heirs = "<circle r='9' clip-path='inherit'/>".repeat(9);
        format!("<clipPath id='{id}' clip-path='url(#{to})'>{heirs}</clipPath>")
    };
    let fade = |id: &str, to: &str| format!("<linearGradient id='{id}' href='#{to}'/>");
    for (body, words) in [
        (chain(25, twice), "written out, it is over 20000 elements"),
        (chain(9, heirs), "written out, it is over 20000 elements"),
        (chain(3, clip) + &clip("l0", "l3"), "refer to themselves"),
        (chain(3, fade) + &fade("l0", "l1"), "refer to themselves"),
        (
            "<style>g{clip-path:url(#l1)}</style>".into(),
            "a style sheet may not",
        ),
        (
            "<style>a g g g g g{fill:red}</style>".into(),
            "a style sheet may not",
        ),
    ] {
        assert_refused(&page(64, &body), words);
    }
    for value in ["<g>", "&b;", &"a".repeat(101)] {
        let text = format!("<!DOCTYPE svg [<!ENTITY a '{value}'>]>{}", page(64, BODY));
        assert_refused(&text, "it may declare 32 entities");
    }
}

#[test]
fn each_limit_is_named() {
    let nested = |depth| "<g>".repeat(depth) + BODY + &"</g>".repeat(depth);
    assert!(picture("7.svg".as_ref(), page(64, &nested(62)).as_bytes()).is_ok());
    let dashed = "<path d='M0 9h64' stroke='red' stroke-dasharray='.001'/>";
    for (body, words) in [
        (nested(63), "nest over 64 deep"),
        ("<g>".repeat(19_998), "it is not sound XML"),
        ("<g>".repeat(19_999), "the limit of 20000 tags"),
        (
            format!("<path d='M0 0{}'/>", "l9 9l-9-8.999".repeat(10_000)),
            "20000 points",
        ),
        (
            format!("<g {}/>", chain(501, |id, _| format!("{id}='' "))),
            "500 attributes",
        ),
        (
            chain(51, |id, _| format!("<g xmlns:{id}='a'/>")),
            "50 namespaces",
        ),
        (
            "<style>g{fill:red}</style>".repeat(800),
            "the limit of 8 KiB",
        ),
        (
            dashed.replace(".001", &"1 ".repeat(5000)),
            "the limit of 8 KiB",
        ),
        (dashed.into(), "20000 points and dashes"),
        (
            "<rect width='256' height='256'/>".repeat(800),
            "50000000 pixels in all",
        ),
        ("<circle r='99999'/>".into(), "reaches over 10000 pixels"),
        (
            "<path d='M0 0A1e300 1e300 0 1 1 9 9'/>".into(),
            "a number in `d` is too large",
        ),
        (
            "<circle r='9999E+4'/>".into(),
            "a number in `r` is too large",
        ),
    ] {
        assert_refused(&page(256, &body), words);
    }
}
