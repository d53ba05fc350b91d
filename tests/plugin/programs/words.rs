// Ordinary Rust, which an optimiser inlines deeply.
use std::collections::{BTreeMap, HashMap};

#[inline(always)]
fn count_words(text: &str) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    for word in text.split_whitespace() {
        *counts.entry(word).or_insert(0) += 1;
    }
    counts
}

fn main() {
    let text: String = (0..2000).map(|i| format!("w{} ", i * i % 97)).collect();
    let mut counts: Vec<_> = count_words(&text).into_iter().collect();
    counts.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(b.0)));
    let top: BTreeMap<_, _> = counts.into_iter().take(20).collect();
    println!("{:?}", top);
}
