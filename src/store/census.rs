//! The stored texts that have a keyword.

use serde::Deserialize;
use serde_json::json;

use super::{Store, StoreError, select::array};

/// A page or a document.
#[derive(Deserialize)]
pub struct Specimen {
    pub url: String,
    pub title: String,
    pub contents: String,
    /// Whom a datasheet names as its maker.
    pub maker: Option<String>,
    pub is_html: bool,
}

impl Store {
    /// The texts that have the words of any of `forms` and all of `focus`; with `among`, only those at these addresses.
    /// They come in the order of their digests, which is random, and the same in any database.
    pub(crate) async fn texts_with(
        &self,
        forms: &[String],
        focus: &str,
        among: Option<&[String]>,
    ) -> Result<Vec<i64>, StoreError> {
        let forms_sql: Vec<_> = (0..forms.len()).map(|at| format!("plainto_tsquery('english', ${})", at + 3)).collect();
        let sql = format!(
            "select id from store.item
            where words @@ (({}) && plainto_tsquery('english', $1))
                and ($2 = 'null' or url = any (array(select jsonb_array_elements_text(nullif($2, 'null')::jsonb))))
            order by sha256, url",
            forms_sql.join(" || ")
        );
        let among = json!(among).to_string();
        let parameters: Vec<_> = [focus, &among].into_iter().chain(forms.iter().map(String::as_str)).collect();
        self.column(&sql, &parameters).await
    }

    pub(crate) async fn specimens(&self, ids: &[i64]) -> Result<Vec<Specimen>, StoreError> {
        // A server may call a PDF anything, but only a document's text has form feeds.
        let sql = r"select i.url, i.title, i.contents, d.maker,
                p.content_type ~* 'html' or strpos(i.contents, e'\f') = 0 as is_html
            from store.item i join store.page p using (id) left join store.datasheet d on d.id = i.datasheet_id
            where i.id = any ($1::bigint[])
            order by i.sha256, i.url";
        self.rows(sql, &[&array(ids)]).await
    }
}
