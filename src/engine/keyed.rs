//! Enums whose variants have names in links, saves and hooks.

/// Declares such an enum, with `ALL` its variants in order, and the `key` that names each.
macro_rules! keyed {
    ($(#[$about:meta])* $seen:vis enum $name:ident {
        $($(#[$note:meta])* $variant:ident = $key:literal,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        $seen enum $name {
            $($(#[$note])* #[serde(rename = $key)] $variant,)*
        }

        impl $name {
            pub const ALL: [$name; [$($key),*].len()] = [$($name::$variant),*];

            pub fn key(self) -> &'static str {
                [$($key),*][self as usize]
            }
        }
    };
}
pub(crate) use keyed;
