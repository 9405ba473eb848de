//! Attributes for the types that travel to and from the page.
//!
//! A `u64` or `u128` arrives there as a `bigint`, so no value is ever rounded, and a `u32` as a `number`.
//! Never send a `usize`: it would arrive as a `bigint` but be typed as a `number`.

pub(crate) use macro_rules_attribute::apply;
use macro_rules_attribute::attribute_alias;

attribute_alias! {
    // A struct, or an enum of plain names, sent to the page.
    #[apply(sent)] =
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(feature = "_page", derive(serde::Serialize), serde(rename_all = "camelCase"))]
        #[cfg_attr(feature = "_typescript", derive(ts_rs::TS))];

    // An enum with data, sent to the page with its variant's name in `kind`.
    #[apply(sent_tagged)] =
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(
            feature = "_page",
            derive(serde::Serialize),
            serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
        )]
        #[cfg_attr(feature = "_typescript", derive(ts_rs::TS))];

    // A struct, or an enum without `kind`, that the page sends.
    #[apply(received)] =
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(
            feature = "_page",
            derive(serde::Serialize, serde::Deserialize),
            serde(rename_all = "camelCase")
        )]
        #[cfg_attr(feature = "_typescript", derive(ts_rs::TS))];
}

/// A long list of numbers, which crosses to the page as one typed array.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "Uint32Array"))]
pub struct Packed(pub Vec<u32>);
