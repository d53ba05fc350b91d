//! Tables of many shapes that a static holds, and one that is lost.
use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

#[derive(Clone, Copy, Default)]
#[repr(align(128))]
struct Aligned(#[allow(dead_code)] u8);

static KEPT: Mutex<Vec<Box<dyn Send>>> = Mutex::new(Vec::new());

fn keep<Value: Clone + Send + 'static>(value: Value) {
    for count in [1u16, 5, 12, 20, 3000] {
        let mut table: HashMap<u16, Value> = (0..count).map(|key| (key, value.clone())).collect();
        table.retain(|key, _| key % 3 != 1);
        KEPT.lock().unwrap().push(Box::new(table));
    }
}

#[inline(never)]
fn lose() {
    std::mem::forget(HashMap::from([(1u64, vec![0u8; 1000])]));
}

fn main() {
    lose();
    keep(());
    keep([0u8; 3]);
    keep(Aligned::default());
    keep(String::from("held by a table"));
    KEPT.lock().unwrap().push(Box::new(HashSet::from([7u8])));
    KEPT.lock().unwrap().push(Box::new(HashMap::<u8, u8>::with_capacity(100)));
}
