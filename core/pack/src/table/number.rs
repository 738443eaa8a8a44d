//! Whole numbers as spreadsheets write them.

/// Reads `12`, `+12`, `12.0`, `12,00`, `1.2E+01` or `1 250 000`. Too long a number saturates.
///
/// `1.000` could be one or a thousand, and is refused. So is `1,000`, except in a table whose
/// `separator` is a comma: where commas part cells, they do not mark decimals.
pub(super) fn whole(cell: &str, separator: u8) -> Option<i64> {
    if let Ok(plain) = cell.parse() {
        return Some(plain);
    }
    if cell.contains(['e', 'E']) {
        let number: f64 = cell.replace(',', ".").parse().ok()?;
        return (number.fract() == 0.0).then_some(number as i64);
    }
    let (sign, unsigned) = match cell.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, cell.strip_prefix('+').unwrap_or(cell)),
    };
    let is_zeros = |digits: &str| digits.len() != 3 && digits.bytes().all(|digit| digit == b'0');
    let integer = match unsigned.rsplit_once(['.', ',']) {
        Some((integer, fraction)) if is_zeros(fraction) => integer,
        _ => unsigned,
    };
    let groups: Vec<_> = integer
        .split(['.', ',', '\'', '’', ' ', '\u{a0}', '\u{202f}'])
        .collect();
    let could_be_decimal = groups.len() == 2
        && integer == unsigned
        && (integer.contains('.') || integer.contains(',') && separator != b',');
    let grouped = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|g| g.len() == 3);
    let digits = groups.concat();
    let well_formed = !digits.is_empty()
        && digits.bytes().all(|digit| digit.is_ascii_digit())
        && (groups.len() == 1 || grouped && !could_be_decimal);
    well_formed.then(|| sign * digits.parse().unwrap_or(i64::MAX))
}

#[cfg(test)]
mod tests {
    use super::whole;

    #[test]
    fn spreadsheet_spellings_are_read() {
        for (cell, number) in [
            ("+12", 12),
            ("12.0", 12),
            ("12,00", 12),
            ("1.25E+02", 125),
            ("−3", -3),
            ("-3.0", -3),
            ("1,250", 1250),
            ("1,250.00", 1250),
            ("1.250.000", 1_250_000),
            ("1\u{a0}250", 1250),
            ("99999999999999999999", i64::MAX),
        ] {
            assert_eq!(whole(cell, b','), Some(number), "{cell}");
        }
    }

    #[test]
    fn fractions_and_doubtful_numbers_are_refused() {
        for cell in [
            "12.5", "1.000", "1,000", "1 2", "1e-3", "1e999", "-", ".0", "--1", "x",
        ] {
            assert_eq!(whole(cell, b';'), None, "{cell}");
        }
    }
}
