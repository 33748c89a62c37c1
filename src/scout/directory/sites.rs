//! Clusters a host's members of each category into sites, by the links among them.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use serde::Serialize;

use super::queries::Member;

/// So many of its best members give a site its score and may give its abstract.
const BEST: usize = 5;

#[derive(Serialize)]
pub struct Cluster {
    pub category: String,
    /// That of its best page, or without pages of its best document.
    id: i64,
    score: f32,
    pages: usize,
    documents: usize,
    #[serde(rename = "abstract")]
    pub summary: String,
    /// Best first.
    members: Vec<i64>,
}

impl Cluster {
    fn of(members: &[&Member]) -> Self {
        let lead = members.iter().find(|member| !member.is_document).unwrap_or(&members[0]);
        let documents = members.iter().filter(|member| member.is_document).count();
        Self {
            category: lead.category.clone(),
            id: lead.page_id,
            score: (members.iter().take(BEST).map(|member| member.score).sum::<f32>() * 100.0).round() / 100.0,
            pages: members.len() - documents,
            documents,
            summary: String::new(),
            members: members.iter().map(|member| member.page_id).collect(),
        }
    }

    pub fn best(&self) -> &[i64] {
        &self.members[..self.members.len().min(BEST)]
    }
}

/// `members` come best first, and each link is a source and a destination.
pub fn cluster(members: &[Member], links: &[(i64, i64)]) -> Vec<Cluster> {
    let mut categories = IndexMap::<_, Vec<_>>::new();
    members.iter().for_each(|member| categories.entry(&member.category).or_default().push(member));
    categories.values().flat_map(|members| components(members, links)).map(|members| Cluster::of(&members)).collect()
}

fn components<'a>(members: &[&'a Member], links: &[(i64, i64)]) -> Vec<Vec<&'a Member>> {
    let documents: HashSet<_> =
        members.iter().filter(|member| member.is_document).map(|member| member.page_id).collect();
    // A page that offers a datasheet joins it to the site, even if it says no more than "Download".
    let offering = links.iter().filter(|(_, to)| documents.contains(to)).map(|(from, _)| *from);
    let mut forest = Forest(members.iter().map(|member| member.page_id).chain(offering).map(|id| (id, id)).collect());
    links.iter().for_each(|(from, to)| forest.join(*from, *to));

    let mut joined = IndexMap::<_, Vec<_>>::new();
    members.iter().for_each(|member| joined.entry(forest.root(member.page_id)).or_default().push(*member));
    // What a run reached through forms, feeds or sitemaps, or was loaded from files, has no links to join it.
    let mut sites = IndexMap::<_, Vec<_>>::new();
    for (root, members) in joined {
        let vendor = members[0].vendor_id.filter(|_| members.len() == 1);
        sites.entry(vendor.ok_or(root)).or_default().extend(members);
    }
    sites.into_values().collect()
}

/// Disjoint sets, as each node's parent.
struct Forest(HashMap<i64, i64>);

impl Forest {
    fn root(&mut self, mut node: i64) -> i64 {
        while self.0[&node] != node {
            let grandparent = self.0[&self.0[&node]];
            self.0.insert(node, grandparent);
            node = grandparent;
        }
        node
    }

    /// Does nothing unless both are nodes.
    fn join(&mut self, one: i64, other: i64) {
        if self.0.contains_key(&one) && self.0.contains_key(&other) {
            let (one, other) = (self.root(one), self.root(other));
            self.0.insert(one, other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_members_and_pages_that_offer_a_datasheet_join_a_site() {
        let member = |page_id, vendor_id| Member {
            category: "fuse".into(),
            page_id,
            vendor_id,
            is_document: page_id >= 100,
            score: 1.0,
        };
        let members = [member(100, None), member(1, None), member(2, None), member(101, Some(7)), member(102, Some(7))];
        let sites = cluster(&members, &[(1, 50), (50, 100), (60, 1), (60, 2)]);
        let sites: Vec<_> = sites.iter().map(|site| (site.id, &site.members[..])).collect();
        assert_eq!(sites, [(1, &[100, 1][..]), (2, &[2]), (101, &[101, 102])]);
    }
}
