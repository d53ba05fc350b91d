// Rust's library allocates both, in code that is inlined or not as the optimiser likes.
use std::hint::black_box;

fn main() {
    let small: Vec<u64> = (0..20_000).collect();
    let large: Box<[u64]> = vec![1; 40_000].into_boxed_slice();
    let mut grown = Vec::new();
    for i in 0..30_000u64 {
        grown.push(i);
    }
    let sum = |numbers: &[u64]| black_box(numbers).iter().sum::<u64>();
    println!("{}", sum(&small) + sum(&large) + sum(&grown));
}
