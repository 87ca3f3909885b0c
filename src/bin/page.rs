//! The page.

fn main() {
    twenty_four::ui::start();
}
