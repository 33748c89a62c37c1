# yaml-language-server: $schema=../../schemas/concept.schema.json
# All the temperatures of a semiconductor.
include: [operating_temperature, junction_temperature, storage_temperature]
