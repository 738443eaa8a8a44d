//! The table reader, on what people and spreadsheets save.

use brinebound_pack::AssetError;
use brinebound_pack::table::Table;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The line, name and HP of each row.
fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<(u64, String, u8)>, AssetError> {
    let (mut table, [name, hp]) = Table::from_bytes("crew.csv", bytes.into(), ["name", "max_hp"])?;
    let mut rows = Vec::new();
    while let Some(row) = table.next_row()? {
        rows.push((
            row.line(),
            row.required_text(name)?.to_owned(),
            row.number(hp, 1..=99)?,
        ));
    }
    Ok(rows)
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let plain = "name,max_hp\n\"Zoé, Jr’s\",12\n#1,7\n";
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(unit));
    let saves: [Vec<u8>; _] = [
        plain.into(),
        plain.trim_end().into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        plain.replace('\n', "\r").into(),
        "sep=;\nname;max_hp\nZoé, Jr’s;12,0\n;\n#1;7\n".into(),
        "The \"crew, by name\n\n Max HP \tage\tNAME\t\n12.0\t3\tZoé, Jr’s\t\n 7 \t\t#1 \t\n".into(),
        ",name,max_hp\n# a, b, c, d\n0,\"Zoé, Jr’s\",12\n1,#1,7,,\n".into(),
        b"name,max_hp\n\"Zo\xe9, Jr\x92s\",12\n#1,7\n".into(),
        utf16(&format!("\u{feff}{plain}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{plain}"), u16::to_be_bytes),
        utf16(plain, u16::to_le_bytes),
    ];
    for save in saves {
        let rows = read(&save[..]).unwrap();
        let rows: Vec<_> = rows.iter().map(|(_, name, hp)| (&name[..], *hp)).collect();
        assert_eq!(
            rows,
            [("Zoé, Jr’s", 12), ("#1", 7)],
            "{}",
            save.escape_ascii()
        );
    }
}

#[test]
fn lines_are_those_of_the_file() {
    let rows = read("Crew\r\n\r\nname,max_hp\r\n\r\n\r\n\"A\r\nB\",1\r\n,\r\nC,2").unwrap();
    assert_eq!(rows, [(6, "A\nB".into(), 1), (9, "C".into(), 2)]);
}

#[test]
fn faults_name_their_place_and_cause() {
    let faults: [(&[u8], &str); _] = [
        (b"", ":1: it is empty; it needs the columns name, max_hp"),
        (
            b"Crew\nname,hp\n",
            ":2: column max_hp: the header has no such column",
        ),
        (
            b"name,max_hp,Name\n",
            ":1: column name: the header has this column twice",
        ),
        (
            b"name,max_hp\nA\n",
            ":2: column max_hp: the row ends after 1 of",
        ),
        (
            b"name,max_hp\nA, Jr,1\n",
            ":2: column 3: the row has more cells",
        ),
        (
            b"name,max_hp\n\"A,1\nB,2\n",
            ":2: column name: a quote opens here",
        ),
        (b"name,max_hp\n,1\n", ":2: column name: it is empty"),
        (b"name,max_hp\nA,\n", ":2: column max_hp: it is empty"),
        (
            b"name,max_hp\nA,NaN\n",
            ":2: column max_hp: `NaN` is not a number",
        ),
        (
            b"name,max_hp\nA,1.5\n",
            ":2: column max_hp: `1.5` is not a whole number",
        ),
        (
            b"name,max_hp\nA,-1\n",
            ":2: column max_hp: `-1` is not from 1 to 99",
        ),
        (
            b"name,max_hp\nA,256\n",
            ":2: column max_hp: `256` is not from 1 to 99",
        ),
        (b"name,max_hp\nA\0,1\n", ":2: it holds a zero byte"),
        (
            b"name,max_hp\n\xc3\xa9,1\n\xff,1\n",
            ":3: it is UTF-8 elsewhere",
        ),
        (b"\xff\xfen\0\n\0\0\xd8", ":2: it starts as UTF-16"),
        (b"PK\x03\x04", ": it is a workbook"),
    ];
    for (bytes, fault) in faults {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.starts_with(&format!("crew.csv{fault}")), "{error}");
    }
}

#[test]
fn flags_and_absent_columns() {
    let stream = &b"id,on\n1,TRUE\n2,0.0\n3,\n4,2\n"[..];
    let (mut table, [on]) = Table::from_reader("-", stream, ["on"]).unwrap();
    let [absent] = table.optional(["absent"]).unwrap();
    let mut flags = Vec::new();
    while let Some(row) = table.next_row().unwrap() {
        assert_eq!(row.optional_number(absent, 0..=9), Ok(None));
        flags.push(row.flag(on).map_err(|error| error.to_string()));
    }
    let fault = "-:5: column on: `2` is not 0 or 1".to_owned();
    assert_eq!(
        flags,
        [Ok(Some(true)), Ok(Some(false)), Ok(None), Err(fault)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_rows_or_a_fault_on_one_line(
        body in prop::collection::vec(prop::sample::select(&b"ab12,,;\"\"\n\n\r .#-\xc3\xa9\xff"[..]), 0..40),
    ) {
        match read([b"name,max_hp\n", &body[..]].concat()) {
            Ok(rows) => prop_assert!(rows.is_sorted_by(|one, next| one.0 < next.0)),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}
