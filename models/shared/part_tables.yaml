# yaml-language-server: $schema=../../schemas/document.schema.json
# For the document model of a family whose sheets have a table with a row for each part.
part_columns: [part, part number|no|name, p/n, type, type number|no|designation, model, model number|no|name, designation,
  device, device type|number, product, product number|name|code|type, order|ordering code|number|no, article number|no,
  catalog, catalog|catalogue number|no, item number|no, bearing, bearing number|no|designation, pump type|model]
