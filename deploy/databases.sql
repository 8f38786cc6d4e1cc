-- Run once by psql, as the superuser. Squatchin' and Temporal each get a role that cannot reach the other's data.
\getenv squatchin_password SQUATCHIN_PASSWORD
\getenv temporal_password TEMPORAL_PASSWORD

CREATE ROLE squatchin LOGIN PASSWORD :'squatchin_password';
CREATE DATABASE squatchin OWNER squatchin TEMPLATE template0
    ENCODING 'UTF8' LOCALE 'C' LOCALE_PROVIDER builtin BUILTIN_LOCALE 'C.UTF-8';

CREATE ROLE temporal LOGIN PASSWORD :'temporal_password';
CREATE DATABASE temporal OWNER temporal;
CREATE DATABASE temporal_visibility OWNER temporal;

REVOKE ALL ON DATABASE squatchin, temporal, temporal_visibility FROM PUBLIC;
