use crate::testing::cases;

#[test]
fn creatures() {
    cases!("shared/creatures");
}

#[test]
fn time() {
    cases!("shared/time");
}
