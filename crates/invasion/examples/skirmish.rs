//! Lands four aliens on a ring of five cities, and prints what happens.

use oddsbox_invasion::{Event, Map, Setup, Simulation};

const RING: &str = "Ayr east=Bath west=Ely
Bath east=Cork west=Ayr
Cork east=Deal west=Bath
Deal east=Ely west=Cork
Ely east=Ayr west=Deal";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (map, _) = Map::read(RING)?;
    let mut setup = Setup::default();
    setup.aliens = 4;
    let aftermath = Simulation::new(&map, setup.try_into()?, &"ring".parse()?)?.finish(|event| {
        if let Event::Destroyed { turn, city, aliens, .. } = event {
            println!("turn {turn}: aliens {aliens:?} destroy {}", map.name(city));
        }
    });
    println!("{} on turn {}", aftermath.outcome.reason, aftermath.outcome.turn);
    Ok(())
}
