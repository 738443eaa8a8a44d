//! Tests on the real veekun tables are ignored unless a variable says where they are.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(test_pokedex)");
    println!("cargo::rerun-if-env-changed=BRINEBOUND_TEST_POKEDEX");
    if std::env::var_os("BRINEBOUND_TEST_POKEDEX").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=test_pokedex");
    }
}
