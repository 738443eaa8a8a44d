//! Fits the screen into a window of any size, keeping its pixels square and sharp.

/// Draws a square picture, `side` pixels across, in the middle of a window `width` across, at the
/// largest whole scale that fits. A window too small for it shows the middle of it.
pub(super) fn fit(picture: &[u32], side: usize, window: &mut [u32], width: usize) {
    let height = window.len() / width;
    let scale = (width.min(height) / side).max(1);
    let drawn = side * scale;
    // For each way: the border before the picture, and how much of the picture is cut off.
    let place = |room: usize| {
        (
            room.saturating_sub(drawn) / 2,
            drawn.saturating_sub(room) / 2,
        )
    };
    let ((left, cut_left), (top, cut_top)) = (place(width), place(height));

    window.fill(0);
    let mut rows = window.chunks_exact_mut(width).skip(top);
    let mut wide = Vec::with_capacity(drawn);
    for source in picture.chunks_exact(side).skip(cut_top) {
        wide.clear();
        wide.extend(
            source
                .iter()
                .flat_map(|&pixel| std::iter::repeat_n(pixel, scale)),
        );
        let visible = &wide[cut_left..][..drawn.min(width)];
        for row in rows.by_ref().take(scale) {
            row[left..][..visible.len()].copy_from_slice(visible);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(picture: &[u32], width: usize, height: usize) -> Vec<String> {
        let mut window = vec![7; width * height];
        fit(picture, picture.len().isqrt(), &mut window, width);
        let rows = window.chunks(width);
        rows.map(|row| row.iter().map(u32::to_string).collect())
            .collect()
    }

    #[test]
    fn the_scale_is_whole_and_the_rest_is_black() {
        let rows = ["0112200", "0112200", "0334400", "0334400", "0000000"];
        assert_eq!(fitted(&[1, 2, 3, 4], 7, 5), rows);
    }

    #[test]
    fn a_small_window_shows_the_middle() {
        let picture = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        assert_eq!(fitted(&picture, 1, 1), ["5"]);
        assert_eq!(fitted(&picture, 5, 1), ["04560"]);
    }
}
