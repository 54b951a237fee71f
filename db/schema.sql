-- The catalog: derived from the definitions, opened read-only, and rebuilt rather than migrated.

CREATE TABLE target (
    name         TEXT PRIMARY KEY,
    position     INTEGER NOT NULL UNIQUE,  -- oldest first within an architecture
    architecture TEXT NOT NULL,
    generation   TEXT NOT NULL,
    label        TEXT NOT NULL,
    summary      TEXT NOT NULL,
    base         TEXT  -- the target that it starts from
) STRICT;

CREATE TABLE instruction (
    id           TEXT PRIMARY KEY,
    architecture TEXT NOT NULL,
    summary      TEXT NOT NULL,
    commutes_to  TEXT REFERENCES instruction DEFERRABLE INITIALLY DEFERRED,
    category     TEXT NOT NULL,
    description  TEXT NOT NULL,
    operation    TEXT NOT NULL,
    not_tail_predicable TEXT NOT NULL,
    family       TEXT
) STRICT;
CREATE INDEX instruction_by_partner ON instruction (commutes_to);
CREATE INDEX instruction_by_family ON instruction (family);

CREATE TABLE trait (
    instruction TEXT NOT NULL REFERENCES instruction,
    trait       TEXT NOT NULL,
    PRIMARY KEY (instruction, trait) ON CONFLICT IGNORE
) STRICT, WITHOUT ROWID;

CREATE TABLE nearest (
    instruction TEXT NOT NULL REFERENCES instruction,
    substitute  TEXT NOT NULL REFERENCES instruction DEFERRABLE INITIALLY DEFERRED,
    difference  TEXT NOT NULL,
    PRIMARY KEY (instruction, substitute)
) STRICT, WITHOUT ROWID;

CREATE TABLE counterpart (
    instruction   TEXT NOT NULL REFERENCES instruction,
    target        TEXT NOT NULL REFERENCES target,  -- one that assembles the pattern
    pattern       TEXT NOT NULL,
    other         TEXT NOT NULL REFERENCES instruction,
    other_target  TEXT NOT NULL REFERENCES target,
    other_pattern TEXT NOT NULL,
    difference    TEXT NOT NULL
) STRICT;
CREATE INDEX counterpart_by_instruction ON counterpart (instruction);

CREATE TABLE operand_class (
    target TEXT NOT NULL REFERENCES target,
    name   TEXT NOT NULL,
    kind   TEXT NOT NULL,
    doc    TEXT NOT NULL,
    accepts TEXT NOT NULL,
    PRIMARY KEY (target, name)
) STRICT, WITHOUT ROWID;

CREATE INDEX operand_class_by_name ON operand_class (name);

-- What forms that differ only in name and opcode share.
CREATE TABLE layout (
    id     INTEGER PRIMARY KEY,
    target TEXT NOT NULL REFERENCES target,
    format TEXT NOT NULL,
    bytes  INTEGER NOT NULL  -- without a trailing literal
) STRICT;

CREATE INDEX layout_by_format ON layout (format, target);
CREATE INDEX layout_by_target ON layout (target);

CREATE TABLE field (
    layout INTEGER NOT NULL REFERENCES layout,
    name   TEXT NOT NULL,
    bits   TEXT NOT NULL,  -- '22,15:13'
    width  INTEGER NOT NULL,
    use    TEXT NOT NULL,
    doc    TEXT NOT NULL,
    PRIMARY KEY (layout, bits)
) STRICT, WITHOUT ROWID;

CREATE TABLE operand (
    layout   INTEGER NOT NULL REFERENCES layout,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    role     TEXT NOT NULL,
    class    TEXT NOT NULL,
    access   TEXT NOT NULL,
    modifier INTEGER NOT NULL,
    field    TEXT,
    tied_to  TEXT,
    accepts  TEXT NOT NULL,
    doc      TEXT NOT NULL,
    PRIMARY KEY (layout, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE implicit_register (
    layout   INTEGER NOT NULL REFERENCES layout,
    register TEXT NOT NULL,
    access   TEXT NOT NULL,
    PRIMARY KEY (layout, register, access)
) STRICT, WITHOUT ROWID;

CREATE TABLE form (
    target      TEXT NOT NULL REFERENCES target,
    position    INTEGER NOT NULL,  -- the order in which the assembler tries them
    instruction TEXT NOT NULL REFERENCES instruction,
    name        TEXT NOT NULL,
    mnemonic    TEXT NOT NULL,     -- with the suffix that is printed
    variant     TEXT NOT NULL,
    alias       INTEGER NOT NULL,
    layout      INTEGER NOT NULL REFERENCES layout,
    opcode      INTEGER NOT NULL,
    mask        TEXT NOT NULL,     -- hex, since SQLite has no unsigned 64-bit integer
    match       TEXT NOT NULL,
    note        TEXT NOT NULL,
    suffix      TEXT NOT NULL,
    example     TEXT NOT NULL,
    example_bytes TEXT NOT NULL,
    second      TEXT REFERENCES instruction,  -- the second half of a pair, with its name and opcode
    second_name TEXT,
    second_opcode INTEGER NOT NULL,
    PRIMARY KEY (target, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX form_by_instruction ON form (instruction);
CREATE INDEX form_by_second ON form (second);
CREATE INDEX form_by_layout ON form (layout, instruction);

CREATE TABLE other_name (
    instruction TEXT NOT NULL REFERENCES instruction,
    name        TEXT NOT NULL
) STRICT;

-- The targets that have an instruction, each with the form that stands for it.
CREATE TABLE presence (
    instruction TEXT NOT NULL REFERENCES instruction,
    target      TEXT NOT NULL REFERENCES target,
    form        INTEGER NOT NULL,
    PRIMARY KEY (instruction, target)
) STRICT, WITHOUT ROWID;

-- The shipped definitions, in order, so that a user's own can be laid over them.
CREATE TABLE definition_file (
    name TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;

-- The same facts as the flat tables that the codec loads.
CREATE TABLE image (
    name  TEXT NOT NULL,     -- a target, or '' for the list of targets
    part  INTEGER NOT NULL,  -- 0 for its tables, then each of its layouts
    bytes BLOB NOT NULL,
    PRIMARY KEY (name, part)
) STRICT;
