-- The workspace: the user's own state. A released script never changes; a new version is a new script.

CREATE TABLE document (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    owner       INTEGER NOT NULL,  -- the seat of the instance that has it open, or had
    position    INTEGER NOT NULL,
    path        TEXT NOT NULL,     -- '' if it has no file
    modified    INTEGER NOT NULL,
    text        TEXT NOT NULL,     -- '' if the file has it
    hex         TEXT NOT NULL,     -- what was typed in Bytes mode
    line_end    TEXT NOT NULL,
    bom         INTEGER NOT NULL,
    file_digest TEXT NOT NULL,     -- of the file as it was read or last saved
    target      TEXT NOT NULL,     -- '' for Auto
    cursor      INTEGER NOT NULL
) STRICT;

CREATE TABLE bookmark (page TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE saved_query (name TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;
CREATE TABLE recent_file (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE preference (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
