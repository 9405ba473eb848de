//! Errors in the form that the page receives.

use crate::base::{Advice, Cause, Error, message::*};

#[apply(sent)]
pub struct Failure {
    pub code: String,
    pub cause: Box<Cause>,
    pub advice: Vec<Advice>,
    /// The English wording.
    pub message: String,
    pub line: Option<u32>,
    /// The part of the text at fault, in UTF-16 offsets.
    pub span: Option<(u32, u32)>,
}

/// An error, and the text that its span points into.
impl From<(Error, &str)> for Failure {
    fn from((error, text): (Error, &str)) -> Self {
        let utf16 = |end: usize| Some(text.get(..end)?.encode_utf16().count() as u32);
        Self {
            code: error.code().to_string(),
            cause: Box::new(error.cause().clone()),
            advice: error.advice().to_vec(),
            message: error.to_string(),
            line: error.line(),
            span: error.span().and_then(|span| utf16(span.start).zip(utf16(span.end))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_count_utf16_units_of_the_text_as_typed() {
        let text = "\u{feff}巴什（３）：２１ 😀";
        let failure = Failure::from((text.parse::<crate::Position>().unwrap_err(), text));
        assert_eq!((failure.code.as_str(), failure.span), ("syntax", Some((10, 12))));
    }
}
