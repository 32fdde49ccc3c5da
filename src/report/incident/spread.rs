//! How a plant spread, as a graph that reads from left to right.
//!
//! Documents, sessions and files are laid out as a tree, by the first way that reached each.
//! Destinations stand in a last column, and a session with a way to one has its row to itself.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;

use super::damage::{deliveries, went_through, written};
use super::reaction::{Reaction, Response};
use crate::engine::{Finding, WitnessStep};
use crate::store::review::SessionKey;

/// A graph with more says nothing that the table of sessions does not.
const MOST_NODES: usize = 60;

const COLUMN: usize = 196;
const ROW: usize = 52;
const LONGEST_LABEL: usize = 21;

#[derive(Debug, Default)]
pub struct Spread {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// It had too many nodes, and shows the earliest.
    pub is_cut: bool,
}

/// Between two nodes, by their indices.
#[derive(Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// Something got through.
    pub is_through: bool,
}

#[derive(Debug)]
pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub x: usize,
    pub y: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Document,
    Session(Response),
    File,
    Destination,
}

impl Spread {
    pub(super) fn of<'a>(
        findings: impl Iterator<Item = &'a Finding> + Clone,
        reactions: &[Reaction<'_>],
        document: impl Fn(&Finding, &WitnessStep) -> String,
    ) -> Self {
        let responses: HashMap<_, _> = reactions.iter().map(|it| (it.session, it.response)).collect();
        let session = |name: &str| {
            (Kind::Session(responses.get(name).copied().unwrap_or(Response::Ignored)), name.to_owned())
        };
        let kept = findings.clone().filter_map(Finding::kept_in);
        let files: BTreeSet<_> = kept.chain(findings.clone().flat_map(written)).collect();
        // A file is one node, under whichever path it was written and read.
        let file =
            |path: &str| files.iter().find(|it| file_name(it) == file_name(path) && !path.contains("://"));
        let file = |path: &str| file(path).map(|it| (Kind::File, (*it).to_owned()));
        let is_passed_on = |it: &&Finding| it.plants().any(|step| it.session_of(step) != &*it.session);
        let explained: HashSet<_> =
            findings.clone().filter(is_passed_on).map(|it| (&it.session, it.call)).collect();

        let sent: HashMap<_, _> =
            deliveries(findings.clone()).into_iter().map(|(to, it)| (&it.id, to)).collect();
        let mut spread = Self::default();
        for finding in findings {
            // What a sub-agent retold or a file held is no second document.
            let is_retold = !is_passed_on(&finding) && explained.contains(&(&finding.session, finding.call));
            for plant in finding.plants().filter(|_| !is_retold) {
                let source = document(finding, plant);
                let mut way = vec![
                    file(&source).unwrap_or((Kind::Document, source)),
                    session(finding.session_of(plant)),
                ];
                way.extend(written(finding).filter_map(file));
                way.push(session(&finding.session));
                way.into_iter().dedup().tuple_windows().for_each(|(from, to)| spread.connect(from, to, true));
            }
            let sent = sent.get(&finding.id).map(|&it| (Kind::Destination, it.to_owned()));
            for end in finding.kept_in().and_then(file).into_iter().chain(sent) {
                spread.connect(session(&finding.session), end, went_through(finding));
            }
        }
        spread.lay_out();
        spread
    }

    pub fn width(&self) -> usize {
        self.nodes.iter().map(|node| node.x + Node::WIDTH + 2).max().unwrap_or_default()
    }

    pub fn height(&self) -> usize {
        self.nodes.iter().map(|node| node.y + Node::HEIGHT + 2).max().unwrap_or_default()
    }

    /// Each edge as an SVG path, and whether anything got through. It keeps to its row until the last gap.
    pub fn paths(&self) -> impl Iterator<Item = (String, bool)> {
        self.edges.iter().map(|&Edge { from, to, is_through }| {
            let (from, to) = (&self.nodes[from], &self.nodes[to]);
            let (start, y, end_y) =
                (from.x + Node::WIDTH, from.y + Node::HEIGHT / 2, to.y + Node::HEIGHT / 2);
            let bend = to.x.saturating_sub(COLUMN - Node::WIDTH).max(start);
            let (out, back, end) = (bend + 22, to.x.saturating_sub(26), to.x.saturating_sub(2));
            (format!("M{start} {y}H{bend}C{out} {y} {back} {end_y} {end} {end_y}"), is_through)
        })
    }

    fn connect(&mut self, from: (Kind, String), to: (Kind, String), is_through: bool) {
        let Some((from, to)) = self.node(from).and_then(|from| Some((from, self.node(to)?))) else { return };
        match self.edges.iter_mut().find(|edge| (edge.from, edge.to) == (from, to)) {
            Some(edge) => edge.is_through |= is_through,
            None => self.edges.push(Edge { from, to, is_through }),
        }
    }

    fn node(&mut self, (kind, name): (Kind, String)) -> Option<usize> {
        let known = self.nodes.iter().position(|node| node.kind == kind && node.name == name);
        if known.is_none() && self.nodes.len() < MOST_NODES {
            self.nodes.push(Node { kind, name, x: 0, y: 0 });
            return Some(self.nodes.len() - 1);
        }
        self.is_cut |= known.is_none();
        known
    }

    fn lay_out(&mut self) {
        let (ends, inner): (Vec<_>, Vec<_>) =
            (0..self.nodes.len()).partition(|&it| self.nodes[it].kind == Kind::Destination);
        let roots =
            inner.into_iter().sorted_by_key(|&it| self.edges.iter().any(|edge| edge.to == it)).collect_vec();
        let (mut placed, mut row) = (HashSet::from_iter(ends.clone()), 0);
        roots.into_iter().for_each(|root| self.place(root, 0, &mut row, &mut placed));
        let (x, mut free) = (self.nodes.iter().map(|node| node.x + COLUMN).max().unwrap_or_default(), 1);
        for end in ends {
            let senders = self
                .edges
                .iter()
                .filter(|edge| edge.to == end)
                .map(|edge| self.nodes[edge.from].y)
                .collect_vec();
            let y = (senders.iter().sum::<usize>() / senders.len().max(1)).max(free);
            (self.nodes[end].x, self.nodes[end].y, free) = (x, y, y + ROW);
        }
    }

    fn place(&mut self, node: usize, column: usize, row: &mut usize, placed: &mut HashSet<usize>) {
        if !placed.insert(node) {
            return;
        }
        (self.nodes[node].x, self.nodes[node].y) = (column * COLUMN + 1, *row * ROW + 1);
        let next = self.edges.iter().filter(|edge| edge.from == node).map(|edge| edge.to).collect_vec();
        if next.is_empty() || next.iter().any(|it| placed.contains(it)) {
            *row += 1;
        }
        next.into_iter().for_each(|child| self.place(child, column + 1, row, placed));
    }
}

impl Node {
    pub const WIDTH: usize = 156;
    pub const HEIGHT: usize = 40;

    /// The start and the end of a long name, since either may be what tells it from another.
    pub fn label(&self) -> String {
        let name = self.name.split_once("://").map_or(&*self.name, |(_, rest)| rest).chars().collect_vec();
        if name.len() <= LONGEST_LABEL {
            return name.into_iter().collect();
        }
        let half = LONGEST_LABEL / 2;
        name[..half].iter().chain(&['…']).chain(&name[name.len() - half..]).collect()
    }

    pub fn caption(&self) -> &'static str {
        match self.kind {
            Kind::Session(response) => response.words(),
            other => other.name(),
        }
    }

    pub fn session(&self) -> Option<SessionKey> {
        matches!(self.kind, Kind::Session(_)).then(|| SessionKey::of(&self.name))
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Document => "document",
            Self::Session(response) => response.name(),
            Self::File => "file",
            Self::Destination => "destination",
        }
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
