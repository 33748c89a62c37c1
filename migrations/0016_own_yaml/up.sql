create table store.own_file (
    kind text not null check (kind in ('models', 'vendors')),
    name text not null,
    path text not null,
    text text not null,
    kept_at timestamptz not null default clock_timestamp(),
    primary key (kind, name)
);
comment on table store.own_file is 'A model or catalog that was given to load, mine or reread. Later commands use it.';
comment on column store.own_file.name is 'Its path below the folder that was given.';
comment on column store.own_file.path is 'Where it was read. The paths in a catalog count from there.';

-- A catalog's headers may hold a secret, so a role that only reads the views gets the models alone.
create view public.kept_yaml as select name, path, text, kept_at from store.own_file where kind = 'models';
comment on view public.kept_yaml is 'The YAML of your own models, as the database keeps it.';

-- Release 0.1.0 kept no YAML, but its digests show where it had other files than the built-in ones.

alter table store.own_family
    add differs_in text not null default 'name' check (differs_in in ('name', 'columns', 'rules'));
comment on table store.own_family is
    'A family that was read by a model of the user''s which is not kept yet. The built-in model leaves it alone.';
comment on column store.own_family.differs_in is
    'What set it apart from the built-in models: its name, its columns, or at most its rules.';

with released (name, layout_digest) as (values
    ('bjt', '0aa19ce7379f0bfe9494a81f8dc2c77c1f015dcbe7d86fd71746085bb6d5db56'),
    ('diode', '3d72d73aef586d21bde464e5b1773b3b043b6dc17feb122dab23687ec8662ea5'),
    ('memory', 'ccf7fa814e21b5df7ab33ed9368e1d2dd0e5a0ffc546c269e22dbc5e323c7cfa'),
    ('mosfet', 'dd6b9c664facc536cbc4b5e3a40dbe32a9ed9584b8922aea886451d37d5c94c4'),
    ('opamp', 'cc8028598006b73885aa76212cf9400a7c1019caf358f127cf31c4126693c163'),
    ('regulator', '3916043fd46f2da9d83be71b1c10dc3761a9d3004a4e78b8f9a8a55986b1f1ab')
),
compared as (
    select f.name, case
        when released.name is null then 'name'
        when released.layout_digest <> f.layout_digest then 'columns'
        when exists (
            select from store.datasheet d
            where d.family = f.name
                and split_part(d.read_by, ' ', 3) <> '3bd094fbe92173f10e6a46ed38e01fcaca69ed85adbd89e0b1a09fc69fa4515d'
        ) then 'rules'
    end as differs_in
    from store.family f left join released using (name)
    where f.name not in ('component', 'dcdc', 'igbt', 'mcu')
)
insert into store.own_family (name, differs_in) select * from compared where differs_in is not null;

create table store.own_catalog (vendor text primary key);
comment on table store.own_catalog is
    'A vendor, in lower case, whose datasheets were read with the synonyms of a catalog which is not kept yet.';

insert into store.own_catalog
select distinct lower(vendor.name)
from store.datasheet d
join store.vendor on vendor.id = d.vendor_id
left join (values
    ('alliance', '4f5035da1fd1f28c'), ('infineon', 'c338a9b4e3b740f2'), ('microchip', 'e7ffea65bfff1c4b'),
    ('onsemi', 'e737d5de9be0be4c'), ('st', '8ef28578779b5cdc'), ('ti', '8f63fc1072b40f75'),
    ('vishay', '00cc33073e7db6b3'), ('winbond', '572d4c390e52b344')
) released (name, synonyms) on released.name = lower(vendor.name)
where split_part(d.read_by, ' ', 4) <> coalesce(released.synonyms, '');
