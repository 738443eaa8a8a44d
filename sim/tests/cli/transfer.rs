//! `brinebound save export` and `save import`.

use brinebound_flash::{Board, uf2};

use crate::sandbox::Sandbox;

#[test]
fn a_voyage_goes_to_either_board_and_back() {
    for board in Board::ALL {
        let sandbox = Sandbox::new();
        let voyage = sandbox.new_voyage("a.sav", 1);
        sandbox
            .run(&format!(
                "save export a.uf2 --save a.sav --board {board} --into 2"
            ))
            .quiet();
        let mut flash = vec![0xff; board.flash_bytes() as usize];
        uf2::install(&sandbox.read("a.uf2"), &mut flash).unwrap();

        sandbox.feed("save import -", flash).quiet();
        assert_eq!(sandbox.read("home/voyage-2.sav"), voyage);
        sandbox
            .run(&format!("save export b.uf2 --board {board}"))
            .quiet();
        assert_eq!(sandbox.read("b.uf2"), sandbox.read("a.uf2"));
    }
}

#[test]
fn import_replaces_a_voyage_only_when_told_and_keeps_it() {
    let sandbox = Sandbox::new();
    let (pocket, desk) = (
        sandbox.new_voyage("pocket.sav", 1),
        sandbox.new_voyage("desk.sav", 2),
    );
    sandbox.feed("save export a.uf2 --save -", &pocket).quiet();
    sandbox
        .run("save import a.uf2 --save desk.sav")
        .refuses("--replace");
    assert_eq!(sandbox.read("desk.sav"), desk);
    sandbox
        .run("save import a.uf2 --save desk.sav --replace")
        .warns("desk.sav.replaced-1");
    assert_eq!(
        (
            sandbox.read("desk.sav"),
            sandbox.read("desk.sav.replaced-1")
        ),
        (pocket, desk)
    );
}

#[test]
fn bad_input_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    sandbox.run("save export a.uf2").refuses("no voyage");
    let voyage = sandbox.new_voyage("a.sav", 1);
    sandbox.write("home/voyage-1.sav", &voyage);
    sandbox.write("home/voyage-3.sav", &voyage[1..]);
    sandbox.write("blank.bin", vec![0xff; 2 << 20]);
    let before = sandbox.listing();
    for (arguments, cause) in [
        ("export a.uf2", "slots 1 and 3 are in use"),
        ("export a.uf2 --slot 2", "nothing is saved there"),
        ("export a.uf2 --slot 3", "damaged"),
        ("export a.uf2 --slot 4", "--slot"),
        ("export a.uf2 --slot 1 --board abacus", "abacus"),
        ("export a.uf2 --slot 1 --save a.sav", "cannot be used with"),
        ("export a.sav --save a.sav", "needed for something else"),
        ("import blank.bin", "no voyage"),
        ("import a.sav", "a.sav: "),
        ("import lost.bin", "cannot read lost.bin"),
    ] {
        sandbox.run(&format!("save {arguments}")).refuses(cause);
    }
    assert_eq!(sandbox.listing(), before);
}
