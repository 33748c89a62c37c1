//! A record as `advisor extract --format jsonl` prints it.

use serde_json::{Map, Value as Json, json};

use crate::{
    document::Rect,
    pinout::{Pin, Pinout, WithheldPinout},
    record::{Datasheet, Finding, Record, Value, Withheld},
};

pub fn record_json(file: &str, sheet: &Datasheet, record: &Record) -> Json {
    let values: Map<_, _> = record.values.iter().map(|(name, found)| (name.clone(), finding_json(found))).collect();
    let withheld: Map<_, _> = record.withheld.iter().map(|(name, why)| (name.clone(), withheld_json(why))).collect();
    json!({
        "file": file,
        "family": sheet.family,
        "part": record.part,
        "grade": record.grade,
        "type": record.product_type,
        "order_codes": record.order_codes,
        "orderables": record.orderables,
        "maker": sheet.maker,
        "title": sheet.title,
        "revision": sheet.revision,
        "date": sheet.date,
        "lifecycle": sheet.lifecycle,
        "values": values,
        "withheld": withheld,
        "pinouts": record.pinouts.iter().map(pinout_json).collect::<Json>(),
        "withheld_pinouts": record.withheld_pinouts.iter().map(withheld_pinout_json).collect::<Json>(),
    })
}

fn pinout_json(pinout: &Pinout) -> Json {
    let body = pinout
        .body
        .map(|body| json!({ "length": rounded(body.length.into(), 3), "width": rounded(body.width.into(), 3) }));
    json!({
        "package": pinout.package,
        "pin_count": pinout.pin_count,
        "body": body,
        "page": pinout.page,
        "box": edges(pinout.bounds),
        "pins": pinout.pins.iter().map(pin_json).collect::<Json>(),
    })
}

fn pin_json(pin: &Pin) -> Json {
    json!({ "number": pin.number, "name": pin.name, "type": pin.pin_type, "page": pin.page, "box": edges(pin.bounds) })
}

fn withheld_pinout_json(withheld: &WithheldPinout) -> Json {
    json!({ "reason": withheld.reason, "pinout": pinout_json(&withheld.pinout) })
}

fn edges(bounds: Rect) -> [f64; 4] {
    [bounds.left, bounds.top, bounds.right, bounds.bottom].map(|edge| rounded(edge.into(), 1))
}

fn withheld_json(withheld: &Withheld) -> Json {
    json!({ "reason": withheld.reason, "candidates": withheld.candidates.iter().map(finding_json).collect::<Json>() })
}

fn finding_json(finding: &Finding) -> Json {
    let value = match &finding.value {
        // By way of its digits, so that a whole number stays whole and a fraction gets the nearest float.
        number @ Value::Number(_) => number.plain().parse().map_or(Json::Null, Json::Number),
        Value::Text(text) => text.as_str().into(),
    };
    json!({
        "value": value,
        "unit": finding.unit,
        "page": finding.page,
        "box": edges(finding.bounds),
        "text": finding.text,
        "context": finding.context,
        "conditions": finding.conditions,
        "confidence": rounded(finding.confidence, 3),
        "ocr": finding.ocr,
    })
}

pub fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (number * scale).round() / scale
}
