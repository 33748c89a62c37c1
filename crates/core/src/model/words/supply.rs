//! The headings of lists of offers and bills of materials.

use std::collections::BTreeSet;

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
    /// The squashed names of the known makers, which tell a column of makers that has no heading.
    #[serde(skip)]
    pub maker_names: BTreeSet<String>,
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
    /// What follows a heading of the maker or the supplier, or a distributor's name, to head their numbers for the part.
    pub number: Vec<String>,
    /// Distributors, whose names head their own numbers.
    pub distributors: Vec<String>,
    /// Other headings of a distributor's own number.
    pub sku: Vec<String>,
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
    /// The quantity from which a row's price holds.
    pub price_break: Vec<String>,
    /// The same, but only if the stock has another column or a part's price falls as this rises.
    pub quantity: Vec<String>,
    /// Prices at several quantities in one cell.
    pub price_breaks: Vec<String>,
    /// The number of which an order must be a multiple.
    pub multiple: Vec<String>,
    /// The smallest order and the multiple in one cell, as in `10 / 5`.
    pub min_and_multiple: Vec<String>,
    /// Whether the part is still made.
    pub lifecycle: Vec<String>,
    /// The day on which the supplier gave the price and the stock.
    pub date: Vec<String>,
    /// How many pieces are in stock.
    pub stock: Vec<String>,
    /// The wait. A heading is also found with a unit of time after it.
    pub lead_time: Vec<String>,
    /// A wait that is counted in days although the heading does not say so, as in SAP and Odoo.
    pub lead_time_in_days: Vec<String>,
    /// The wait for more than is in stock.
    pub factory_lead_time: Vec<String>,
    /// Not headings, but what stands beside the number of pieces that are in stock.
    pub in_stock: Vec<String>,
    /// What says that there is no stock, or that a number of pieces is not there yet.
    pub not_in_stock: Vec<String>,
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
    /// The footprint or package.
    pub footprint: Vec<String>,
    /// What the part is, in words.
    pub description: Vec<String>,
    /// Headings that mean the part number only if the cells look like it. They may also head references or values.
    pub vague_part: Vec<String>,
    /// A second source. These also stand before or after a heading of the part or the maker, and start a remark.
    pub second_source: Vec<String>,
    /// Columns that say whether a line is fitted.
    pub fit: Vec<String>,
    /// Columns in which a mark means that a line is not fitted, besides those headed as in `not_fitted`.
    pub do_not_fit: Vec<String>,
    /// Columns that are not read, whatever their cells look like.
    pub other: Vec<String>,
    /// Not headings, but the marks of a line that is not fitted, in any of its cells.
    pub not_fitted: Vec<String>,
    /// Marks that mean this only in a value, as in `NC` or `NA(10k)`.
    pub not_fitted_values: Vec<String>,
    /// Cells that mean no.
    pub negatives: Vec<String>,
    /// Cells that stand in place of a part number or a maker.
    pub placeholders: Vec<String>,
}
