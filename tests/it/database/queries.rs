//! Typed parameters, and rows through serde.

use serde_json::json;

use crate::support::TestDatabase;

#[tokio::test]
async fn parameters_keep_their_types_and_values() {
    let database = TestDatabase::new();
    let db = database.open(advisor_testkit::models()).await;
    let texts = vec![Some("a, \"b\" {c}\\"), None, Some("NULL"), Some("nul\0")];
    let exact = "0.1234567890123456789012345";
    let sql = "select $1 + 1 as next, $2 as texts, pg_typeof($3) as null_type, $4 as json, $5::numeric::text as exact";
    let rows: Vec<serde_json::Value> =
        db.rows(sql, &[&(i64::MAX - 1), &texts, &None::<bool>, &json!({"a": ["\0"]}), &exact]).await.unwrap();
    let expected = json!({
        "next": i64::MAX,
        "texts": [texts[0], null, "NULL", "nul\u{FFFD}"],
        "null_type": "boolean",
        "json": {"a": ["\u{FFFD}"]},
        "exact": exact,
    });
    assert_eq!(rows, [expected]);
    assert_eq!(db.column::<Option<i32>>("values (1), (null)", &[]).await.unwrap(), [Some(1), None]);
}
