// Loses 123 bytes and reads freed memory once, among ordinary collections and threads.
use std::collections::HashMap;

#[inline(never)]
fn read_freed() -> u8 {
    let start = vec![1u8; 40].as_ptr();
    unsafe { std::ptr::read_volatile(start) }
}

fn main() {
    let worker = std::thread::spawn(|| {
        std::mem::forget(vec![7u8; 123]);
        let names: HashMap<u32, String> = (0..1000).map(|n| (n, n.to_string())).collect();
        names.len()
    });
    println!("{} {}", worker.join().unwrap(), read_freed());
}
