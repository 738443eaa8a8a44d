//! Tests on the real veekun tables are ignored unless `BRINEBOUND_TEST_POKEDEX` names them.

fn main() {
    println!("cargo::rerun-if-env-changed=BRINEBOUND_TEST_POKEDEX");
    println!("cargo::rustc-check-cfg=cfg(test_pokedex)");
    if std::env::var_os("BRINEBOUND_TEST_POKEDEX").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=test_pokedex");
    }
}
