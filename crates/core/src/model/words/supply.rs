//! The headings of lists of offers and bills of materials.

use schemars::JsonSchema;
use serde::Deserialize;

/// Column headings, best first. Letter case, spaces and punctuation do not count, except `#` and `%`.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of supply")]
pub struct SupplyWords {
    /// The columns that name a part, in both kinds of file.
    pub parts: PartHeadings,
    /// The other columns of a distributor's or an ERP's list.
    pub offers: OfferHeadings,
    /// The other columns of a bill of materials.
    pub bom: BomHeadings,
}

/// The columns that name a part, in both kinds of file.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the headings that name a part")]
pub struct PartHeadings {
    /// The part number. The maker's number comes before those that may be a distributor's or the user's own.
    pub part: Vec<String>,
    /// An ERP's own key, which is often the part number. It counts if no column is the part number's.
    pub item: Vec<String>,
    /// The same, or merely the number of the line. It counts last.
    pub vague_item: Vec<String>,
    /// A code that spells the part number out further.
    pub order_code: Vec<String>,
    /// The manufacturer.
    pub maker: Vec<String>,
}

/// The other columns of a distributor's or an ERP's list.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the headings of offers")]
pub struct OfferHeadings {
    /// Who sells the part.
    pub supplier: Vec<String>,
    /// The price. A heading is also found with a currency after it.
    pub price: Vec<String>,
    /// How many pieces the price is for.
    pub price_unit: Vec<String>,
    /// The currency of the price.
    pub currency: Vec<String>,
    /// The smallest order.
    pub min_quantity: Vec<String>,
    /// How many pieces are in stock.
    pub stock: Vec<String>,
    /// The wait. A heading is also found with a unit of time after it.
    pub lead_time: Vec<String>,
    /// A wait that is counted in days although the heading does not say so, as in SAP and Odoo.
    pub lead_time_in_days: Vec<String>,
    /// The wait for more than is in stock.
    pub factory_lead_time: Vec<String>,
}

/// The other columns of a bill of materials.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the headings of a bill of materials")]
pub struct BomHeadings {
    /// Where KiCad, Altium and Eagle put the part number if no field holds it.
    pub value: Vec<String>,
    /// The reference designators.
    pub references: Vec<String>,
    /// How many pieces one board takes.
    pub quantity: Vec<String>,
}
