//! Turns a filled form into the request that a browser would send.

use encoding_rs::Encoding;
use url::{Url, form_urlencoded::Serializer};

use super::model::{Control, Enctype, Field, Form};
use crate::http::{Body, Request};

const BOUNDARY: &str = "----component-advisor-7d1f0c5b9e3a";

/// What is entered into a form. It holds no hidden value, so it also fits a fresh copy of the form.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct FormInput {
    /// Values by the field's name.
    pub(crate) entries: Vec<(String, Vec<String>)>,
    /// The id of the button to press.
    pub(crate) button: Option<String>,
}

impl FormInput {
    /// A copy in which `field` has this one value.
    pub(crate) fn with(&self, field: &Field, value: &str) -> Self {
        let mut input = self.clone();
        match input.entries.iter_mut().find(|(name, _)| *name == field.name) {
            Some((_, values)) => *values = vec![value.to_owned()],
            None => input.entries.push((field.name.clone(), vec![value.to_owned()])),
        }
        input
    }

    fn values<'a>(&'a self, field: &'a Field) -> &'a [String] {
        match self.entries.iter().find(|(name, _)| *name == field.name) {
            Some((_, entered)) if field.control != Control::Hidden => entered,
            _ => &field.values,
        }
    }
}

impl Form {
    /// The request that a browser would send from `page`, whose text is in `encoding`.
    pub fn submit(&self, input: &FormInput, page: &Url, encoding: &'static Encoding) -> Request {
        let encoding = self.encoding.unwrap_or(encoding);
        let mut pairs = Vec::new();
        for field in self.fields.iter().filter(|field| !field.name.is_empty()) {
            pairs.extend(input.values(field).iter().map(|value| (field.name.as_str(), value.as_str())));
        }
        let mut target = &self.target;
        if let Some(button) = self.button(input.button.as_deref()) {
            if button.postback_argument().is_some() {
                pairs.retain(|(name, _)| button.pairs.iter().all(|(own, _)| own != name));
            }
            pairs.extend(button.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str())));
            target = &button.target;
        }
        let mut request = Request::linked(target.url.clone(), page);
        if !target.post {
            request.url.set_query(Some(&url_encoded(&pairs, encoding)));
            return request;
        }
        request.body = Some(match target.enctype {
            Enctype::UrlEncoded => Body {
                content_type: mime::APPLICATION_WWW_FORM_URLENCODED,
                bytes: url_encoded(&pairs, encoding).into(),
            },
            Enctype::Multipart => multipart_body(&pairs, encoding),
            Enctype::PlainText => {
                let lines: String = pairs.iter().map(|(name, value)| format!("{name}={value}\r\n")).collect();
                Body { content_type: mime::TEXT_PLAIN, bytes: encoding.encode(&lines).0.into() }
            }
        });
        request
    }
}

fn url_encoded(pairs: &[(&str, &str)], encoding: &'static Encoding) -> String {
    Serializer::new(String::new()).encoding_override(Some(&|text| encoding.encode(text).0)).extend_pairs(pairs).finish()
}

fn multipart_body(pairs: &[(&str, &str)], encoding: &'static Encoding) -> Body {
    let mut text = String::new();
    for (name, value) in pairs {
        let name = name.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
        text += &format!("--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n");
    }
    text += &format!("--{BOUNDARY}--\r\n");
    let content_type = format!("{}; boundary={BOUNDARY}", mime::MULTIPART_FORM_DATA);
    Body {
        content_type: content_type.parse().expect("the boundary is a token"),
        bytes: encoding.encode(&text).0.into(),
    }
}
