//! Scouting: the web as tables, and what is found in the stored pages.
