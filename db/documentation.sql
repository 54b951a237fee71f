-- The catalog's prose, and the index that search and links use.

CREATE TABLE erratum (
    name TEXT PRIMARY KEY,
    text TEXT NOT NULL
) STRICT;

-- A page of the reference. An instruction's prose is in its own table.
CREATE TABLE page (
    path    TEXT PRIMARY KEY,  -- 'instruction/v_mov_b32'
    title   TEXT NOT NULL,
    summary TEXT NOT NULL,
    text    TEXT NOT NULL,
    category TEXT NOT NULL,
    targets TEXT NOT NULL      -- of an instruction, parted by spaces
) STRICT;

CREATE TABLE page_erratum (
    path    TEXT NOT NULL,
    erratum TEXT NOT NULL REFERENCES erratum DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (path, erratum) ON CONFLICT IGNORE
) STRICT, WITHOUT ROWID;

CREATE TABLE see_also (
    path  TEXT NOT NULL,
    other TEXT NOT NULL,
    UNIQUE (path, other) ON CONFLICT IGNORE
) STRICT;

-- Every spelling that leads to a page, in lower case.
CREATE TABLE page_name (
    name   TEXT NOT NULL,
    path   TEXT NOT NULL,
    rank   INTEGER NOT NULL,  -- 0 an id or title, 1 a target's name for it, 2 another spelling
    detail TEXT NOT NULL,
    PRIMARY KEY (name, path) ON CONFLICT IGNORE
) STRICT, WITHOUT ROWID;

CREATE TABLE variant_suffix (suffix TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE search USING fts5 (path UNINDEXED, names, summary, text, tokenize = porter);

-- What the page of a format, class, role or modifier lists, which is slow to gather over every target.
CREATE TABLE page_list (
    path TEXT NOT NULL,
    list TEXT NOT NULL,  -- 'instruction', 'class', 'format' or 'operand'
    name TEXT NOT NULL,
    doc  TEXT NOT NULL,  -- of an operand
    PRIMARY KEY (path, list, name, doc) ON CONFLICT IGNORE
) STRICT, WITHOUT ROWID;
