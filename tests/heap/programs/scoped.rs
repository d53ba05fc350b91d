// Two inlined functions that only their modules tell apart.
mod orders {
    #[inline(always)]
    pub fn load(count: usize) -> Vec<u8> {
        Vec::with_capacity(30000 * count)
    }
}

mod prices {
    #[inline(always)]
    pub fn load(count: usize) -> Vec<u8> {
        Vec::with_capacity(50000 * count)
    }
}

fn main() {
    let count = std::env::args().count();
    let (orders, prices) = (orders::load(count), prices::load(count));
    println!("{:p} {:p}", orders.as_ptr(), prices.as_ptr());
}
