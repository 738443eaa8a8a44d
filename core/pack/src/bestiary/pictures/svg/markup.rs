//! Limits on an SVG's text. The libraries have few of their own, and a short file that refers to
//! itself can keep them busy for ever.

use std::collections::{HashMap, HashSet};

use resvg::usvg::roxmltree::{Document, Node};

use super::MAX_BYTES;

const MAX_TAGS: usize = 20_000;
const MAX_DEPTH: usize = 64;
const MAX_ATTRIBUTES: usize = 500;
const MAX_NAMESPACES: usize = 50;
/// For all style sheets together, and for one element's style. Many elements may take each.
const MAX_STYLE_BYTES: usize = 8 << 10;
const MAX_DIGITS: usize = 7;
const MAX_ENTITIES: usize = 32;
const MAX_ENTITY_BYTES: usize = 100;
/// The renderer would leave out the first two, and the cost of the others has no bound.
const NOT_DRAWN: [&str; 6] = ["text", "image", "filter", "mask", "marker", "pattern"];
const STYLES: [&str; 2] = ["style", "stroke-dasharray"];
/// These give the radius of a curve, which is cut into more pieces the larger it is.
const LENGTHS: [&str; 7] = ["d", "r", "rx", "ry", "width", "height", "viewBox"];

/// An element, and what is wrong with it.
type Fault<'a> = (Node<'a, 'a>, String);

/// What must hold before the text is parsed.
pub(super) fn check_text(text: &str) -> Result<(), String> {
    let attributes = text.split('<').map(|tag| tag.matches('=').count());
    let declared = text.split("xmlns:").skip(1);
    let namespaces: HashSet<_> = declared.map(|it| it.split('=').next()).collect();
    for (count, most, what) in [
        (text.matches('<').count(), MAX_TAGS, "tags"),
        (
            attributes.max().unwrap_or(0),
            MAX_ATTRIBUTES,
            "attributes in a tag",
        ),
        (namespaces.len(), MAX_NAMESPACES, "namespaces"),
    ] {
        if count > most {
            return Err(format!("it is over the limit of {most} {what}"));
        }
    }
    // Some editors declare their namespaces as entities, so those are let in.
    let is_plain = |declaration: &str| {
        let quoted = declaration.find(['"', '\'']).and_then(|start| {
            let (quote, rest) = declaration[start..].split_at(1);
            rest.split_once(quote)
        });
        quoted.is_some_and(|(it, _)| it.len() <= MAX_ENTITY_BYTES && !it.contains(['<', '&']))
    };
    let mut entities = text.split("<!ENTITY").skip(1);
    if entities.clone().count() > MAX_ENTITIES || !entities.all(is_plain) {
        return Err(format!(
            "it may declare {MAX_ENTITIES} entities, of {MAX_ENTITY_BYTES} plain characters each"
        ));
    }
    Ok(())
}

/// What must hold before the elements are turned into shapes.
pub(super) fn check_elements<'a>(document: &'a Document<'a>) -> Result<(), Fault<'a>> {
    let (mut targets, mut sheet_bytes) = (Targets::new(), 0);
    for node in document.descendants().filter(Node::is_element) {
        if node.tag_name().name() == "style" {
            sheet_bytes += node.text().map_or(0, str::len);
        }
        let styles = node.attributes().filter(|it| STYLES.contains(&it.name()));
        if sheet_bytes.max(styles.map(|it| it.value().len()).sum()) > MAX_STYLE_BYTES {
            let limit = MAX_STYLE_BYTES >> 10;
            return Err((node, format!("this style is over the limit of {limit} KiB")));
        }
        check_element(node).map_err(|cause| (node, cause))?;
        if let Some(id) = node.attribute("id") {
            targets.entry(name(id)).or_default().push(node);
        }
    }
    Tally::default().add(document.root_element(), 1, &targets)
}

fn check_element(node: Node) -> Result<(), String> {
    let tag = node.tag_name().name();
    if NOT_DRAWN.contains(&tag) {
        return Err(format!(
            "`<{tag}>` cannot be drawn: remove it, or save the picture as a PNG"
        ));
    }
    if tag == "style" && !is_simple(node.text().unwrap_or_default()) {
        let cause = "a style sheet may not clip, or select an element by those around it";
        return Err(format!("{cause}: use attributes"));
    }
    let vast = (node.attributes()).find(|it| LENGTHS.contains(&it.name()) && is_vast(it.value()));
    vast.map_or(Ok(()), |it| {
        Err(format!("a number in `{}` is too large", it.name()))
    })
}

/// Whether a style sheet has no references that [`Tally`] would miss, and no selector that takes
/// a search.
fn is_simple(sheet: &str) -> bool {
    let mut pieces = sheet.split("/*");
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    bare.extend(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1)));
    let rules = bare.split('}').filter_map(|rule| rule.split_once('{'));
    let mut selectors = rules.flat_map(|(selectors, _)| selectors.split(','));
    !sheet.contains("clip-path") && selectors.all(|it| !it.trim().contains(char::is_whitespace))
}

/// Whether some number has over [`MAX_DIGITS`] before its point, once its exponent is applied.
fn is_vast(numbers: &str) -> bool {
    fn digits(text: &str) -> &str {
        let mut runs = text.split(|c: char| !c.is_ascii_digit());
        runs.next().unwrap_or_default().trim_start_matches('0')
    }
    let numbers = numbers.to_ascii_lowercase().replace("e+", "e");
    let mut numbers = numbers.split(|c: char| !matches!(c, '0'..='9' | '.' | 'e'));
    numbers.any(|number| {
        let exponents = number.split('e').skip(1).map(digits);
        let shifts = exponents.map(|it| format!("0{it}").parse().unwrap_or(usize::MAX));
        shifts.fold(digits(number).len(), usize::saturating_add) > MAX_DIGITS
    })
}

/// The elements by [`name`]. Of two with one id, the renderer may take either.
type Targets<'a> = HashMap<&'a str, Vec<Node<'a, 'a>>>;

/// The size of a document with each reference written out in full.
#[derive(Default)]
struct Tally {
    elements: usize,
    bytes: usize,
}

impl Tally {
    fn add<'a>(
        &mut self,
        node: Node<'a, 'a>,
        depth: usize,
        targets: &Targets<'a>,
    ) -> Result<(), Fault<'a>> {
        self.elements += 1;
        self.bytes += node.attributes().map(|it| it.value().len()).sum::<usize>();
        if depth > MAX_DEPTH {
            let cause = format!("elements nest over {MAX_DEPTH} deep, or refer to themselves");
            return Err((node, cause));
        }
        if self.elements > MAX_TAGS || self.bytes as u64 > MAX_BYTES {
            let limits = format!("{MAX_TAGS} elements or {} MiB", MAX_BYTES >> 20);
            let cause = format!("with its references written out, it is over {limits}");
            return Err((node, cause));
        }
        // `inherit` copies a reference from the parent.
        let inherits = |node: &Node| node.attributes().any(|it| it.value().contains("inherit"));
        let heirs = node.ancestors().take_while(inherits).count();
        let named = node.ancestors().take(1 + heirs).flat_map(references);
        let referred = named.filter_map(|name| targets.get(name)).flatten();
        (referred.copied().chain(node.children()))
            .filter(Node::is_element)
            .try_for_each(|next| self.add(next, depth + 1, targets))
    }
}

/// The [`name`] in each `href="#id"` and `url(#id)` of an element.
fn references<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = &'a str> {
    node.attributes().flat_map(|attribute| {
        let links = attribute.value().split("url(");
        let links = links.skip(usize::from(attribute.name() != "href"));
        links.filter_map(|link| Some(name(link.split_once('#')?.1)))
    })
}

/// An id, up to anything that could end a reference to it.
fn name(id: &str) -> &str {
    let mut words = id.split(|c: char| c.is_whitespace() || "()'\"".contains(c));
    words.next().unwrap_or_default()
}
