//! The values that fill a message's variables.

/// The value of one variable in a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Shown as it is, or matched against a message's variants.
    Text(String),
    /// Written as the language writes numbers, and able to choose a plural form.
    Number(f64),
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Argument {
        Argument::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        Argument::Text(text.to_owned())
    }
}

/// A message chooses between its `[yes]` and `[no]` variants.
impl From<bool> for Argument {
    fn from(is_true: bool) -> Argument {
        Argument::from(if is_true { "yes" } else { "no" })
    }
}

macro_rules! from_whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Argument {
                Argument::Number(number as f64)
            }
        }
    )*};
}

from_whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);
