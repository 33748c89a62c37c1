//! What a document is: its title, its family, its parts, and its maker and revision.

mod datasheet;
mod family;
pub mod metadata;
mod opening;
mod parts;
mod subject;
mod title_page;

use advisor_core::model::Models;
pub use family::FamilyEvidence;
pub use parts::{
    Grades, Limit, Listing, MOST_PARTS, OrderCode, Part, Parts, Scope, Specificity, find_names, first_number, spells,
};
pub use subject::Subject;
pub use title_page::TitlePage;

use self::{datasheet::SelfDescription, opening::Opening};
use crate::interpret::Pages;

/// A page taken for the first of a sheet, and what it says of the document and the product. Knows no one family.
pub struct Introduction<'a> {
    pub title_page: TitlePage<'a>,
    pub subject: Subject<'a>,
    pub self_description: SelfDescription,
}

impl<'a> Introduction<'a> {
    pub fn on_page(index: usize, pages: &'a Pages, models: &'a Models) -> Self {
        let mut title_page = TitlePage::new(&pages.get(index).layout, &models.families);
        let Opening { texts: opening, defined } = opening::read(&title_page, pages, models);
        title_page.defined = defined;
        let subject = Subject::new(&opening, models);
        let self_description = SelfDescription::of(&opening, subject.is_stated && title_page.names_a_part(), models);
        Self { title_page, subject, self_description }
    }
}
