//! Diesel's picture of the columns that its query builder touches. `migrations/` has the whole schema.

diesel::table! {
    store.vendor {
        id -> Int4,
        name -> Text,
    }
}

diesel::table! {
    store.run {
        id -> Int8,
        vendor_id -> Int4,
        started_at -> Timestamptz,
        finished_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    store.document {
        id -> Int8,
        sha256 -> Text,
        size -> Int8,
        file -> Text,
        content_type -> Text,
    }
}

diesel::table! {
    store.datasheet {
        id -> Int8,
        vendor_id -> Int4,
        document_id -> Int8,
        url -> Text,
        first_seen_at -> Timestamptz,
        read_by -> Text,
        outcome_digest -> Text,
        skip_reason -> Nullable<Text>,
        family -> Nullable<Text>,
        title -> Nullable<Text>,
        maker -> Nullable<Text>,
        revision -> Nullable<Text>,
        date -> Nullable<Text>,
        lifecycle -> Nullable<Text>,
        pages -> Nullable<Int4>,
        awaits_ocr -> Bool,
    }
}

diesel::table! {
    store.source {
        id -> Int8,
        datasheet_id -> Int8,
        url -> Text,
        replaced_at -> Nullable<Timestamptz>,
        last_run_id -> Nullable<Int8>,
        etag -> Nullable<Text>,
        last_modified -> Nullable<Text>,
    }
}

diesel::table! {
    store.record (part_id, datasheet_id) {
        part_id -> Int8,
        datasheet_id -> Int8,
    }
}

diesel::table! {
    store.statement (datasheet_id, position) {
        datasheet_id -> Int8,
        position -> Int4,
    }
}

diesel::table! {
    store.family (name) {
        name -> Text,
        layout_digest -> Text,
        former_digests -> Array<Text>,
        is_fallback -> Bool,
    }
}

diesel::table! {
    store.characteristic (family, name) {
        family -> Text,
        name -> Text,
        title -> Text,
        unit -> Nullable<Text>,
        choices -> Nullable<Array<Text>>,
        unfilled -> Bool,
        several -> Bool,
    }
}

diesel::table! {
    store.view (name) {
        name -> Text,
        family -> Text,
        product_type -> Nullable<Text>,
    }
}

diesel::joinable!(source -> datasheet (datasheet_id));
diesel::allow_tables_to_appear_in_same_query!(source, datasheet);
