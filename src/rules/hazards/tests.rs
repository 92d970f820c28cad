use crate::testing::cases;

#[test]
fn poison() {
    cases!("hazards/poison");
}

#[test]
fn air() {
    cases!("hazards/air");
}

#[test]
fn falls() {
    cases!("hazards/falls");
}

#[test]
fn light_and_perception() {
    cases!("hazards/light");
}

#[test]
fn marches() {
    cases!("hazards/march");
}
