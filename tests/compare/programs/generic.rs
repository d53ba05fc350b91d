// Each letter of the argument runs one instance of a generic function.
#[inline(never)]
fn work<const ROUNDS: u32>() {
    let mut sink = 0;
    for round in 0..ROUNDS {
        unsafe { std::ptr::write_volatile(&mut sink, round) }
    }
}

fn main() {
    for letter in std::env::args().nth(1).unwrap().chars() {
        match letter {
            'a' => work::<1000>(),
            'b' => work::<20000>(),
            _ => work::<300000>(),
        }
    }
}
