//! Reads parsed JSON into the saved types.
//!
//! `serde_json` could do this itself, but its reader compiles every type's field matching and error
//! messages into the page. This one hands each struct its fields in order, and has no messages.

use std::fmt::{self, Display};

use serde::de::value::U32Deserializer;
use serde::de::{
    self, DeserializeSeed, Deserializer, EnumAccess, SeqAccess, VariantAccess, Visitor,
};
use serde_json::Value;

#[derive(Debug)]
pub struct Mismatch;

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the JSON is not of the expected shape")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Mismatch {
        Mismatch
    }
}

type Names = &'static [&'static str];

pub struct Reader<'a>(pub &'a Value);

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items(&mut items.iter().map(Some))),
            other => visitor.visit_i64(other.as_i64().ok_or(Mismatch)?),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_seq(Items(&mut fields_of(self.0, fields)?))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(Variant::of(self.0, variants).ok_or(Mismatch)?)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

fn fields_of(
    value: &Value,
    fields: Names,
) -> Result<impl Iterator<Item = Option<&Value>>, Mismatch> {
    let object = value.as_object().ok_or(Mismatch)?;
    Ok(fields.iter().map(|field| object.get(*field)))
}

/// A missing field is `None`, which a struct fills with its default or refuses.
struct Items<'i, 'a>(&'i mut dyn Iterator<Item = Option<&'a Value>>);

impl<'a> SeqAccess<'a> for Items<'_, 'a> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'a>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Mismatch> {
        self.0.next().flatten().map(|item| seed.deserialize(Reader(item))).transpose()
    }
}

/// `"open"`, or `{"settled": {…}}`.
struct Variant<'a> {
    index: u32,
    content: &'a Value,
}

impl Variant<'_> {
    fn of(value: &Value, variants: Names) -> Option<Variant<'_>> {
        variants.iter().zip(0..).find_map(|(name, index)| {
            let content = if value.as_str() == Some(name) { Some(value) } else { value.get(name) };
            Some(Variant { index, content: content? })
        })
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<(T::Value, Self), Mismatch> {
        Ok((seed.deserialize(U32Deserializer::new(self.index))?, self))
    }
}

impl<'a> VariantAccess<'a> for Variant<'a> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<(), Mismatch> {
        self.content.as_str().map(drop).ok_or(Mismatch)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<T::Value, Mismatch> {
        seed.deserialize(Reader(self.content))
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        Reader(self.content).deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        Reader(self.content).deserialize_struct("", fields, visitor)
    }
}
