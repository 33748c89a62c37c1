//! From a site on loopback to rows in the database.

mod catalogs;
mod charset;
pub mod command;
mod contents;
mod demo;
mod feeds;
mod obstacles;
mod scripts;
mod shipped;
mod slow;
