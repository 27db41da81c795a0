//! Each law's draws pass its own test, and those of a neighbouring law do not.

use sporecheck_kernels::random::{Field, Generator, Law, Taking, Urn, could_be_uniform};
use sporecheck_kernels::{DType, Tensor};

const DRAWS: usize = 20_000;

#[test]
fn a_law_admits_its_own_draws_and_no_others() {
    let laws = [
        Law::Uniform { low: -2.0, high: 2.0 },
        Law::Integers { low: 0, high: 3 },
        Law::Integers { low: 0, high: 4 },
        Law::Normal { mean: 0.0, deviation: 1.0 },
        Law::Normal { mean: 0.0, deviation: 1.5 },
        Law::TruncatedNormal,
        Law::LogNormal { mean: 0.0, deviation: 1.0 },
        Law::Laplace { mean: 0.0, scale: 1.0 },
        Law::Cauchy { median: 0.0, scale: 1.0 },
        Law::Gamma { shape: 0.5, scale: 2.0 },
        Law::Poisson { rate: 1.5 },
        Law::Bernoulli { chance: 0.3 },
        Law::Bernoulli { chance: 0.4 },
    ];
    let fields = laws.map(|law| Field::alike(&[DRAWS], law).unwrap());
    for (source, drawn) in fields.iter().enumerate() {
        let single = drawn.sample(&mut Generator::new(1), DType::Float32).unwrap();
        assert!(drawn.admits(&single.cast(DType::Float16)), "{:?}", laws[source]);
        for (judge, field) in fields.iter().enumerate() {
            // A truncated normal lacks only the 2.3% of each tail, which is within the test's margin.
            let is_near = (laws[source], judge) == (Law::TruncatedNormal, 3);
            assert!(is_near || field.admits(&single) == (source == judge), "{:?} as {:?}", laws[source], laws[judge]);
        }
    }
}

#[test]
fn one_number_is_held_to_the_support() {
    let admits = |law, x: f32| Field::alike(&[], law).unwrap().admits(&Tensor::new(&[], vec![x]).unwrap());
    let (unit, die) = (Law::Uniform { low: 0.0, high: 1.0 }, Law::Integers { low: 1, high: 7 });
    assert!(admits(unit, 0.0) && admits(die, 6.0) && admits(Law::Bernoulli { chance: 1.0 }, 1.0));
    for (law, x) in [(unit, 1.01), (unit, f32::NAN), (die, 7.0), (die, 2.5), (Law::Bernoulli { chance: 1.0 }, 0.0)] {
        assert!(!admits(law, x), "{x} from {law:?}");
    }
}

#[test]
fn an_urn_admits_its_own_draws_and_not_a_sorted_or_repeating_one() {
    let weights: Vec<f64> = (0..1000).map(|position| f64::from(position % 4)).collect();
    for taking in [Taking::Nothing, Taking::Position, Taking::Item] {
        let urn = Urn::new(weights.clone(), taking).unwrap();
        let admits = |drawn: &[i64]| urn.ranks(drawn).is_some_and(|ranks| could_be_uniform(&ranks, ranks.len()));
        let mut drawn: Vec<i64> =
            urn.sample(&mut Generator::new(1), 750).unwrap().iter().map(|&at| at as i64).collect();
        assert!(admits(&drawn) && !admits(&[0]) && !admits(&[1000]) && !admits(&[3; 750]));
        drawn.sort_unstable();
        assert_eq!(admits(&drawn), taking == Taking::Nothing);
    }
}
