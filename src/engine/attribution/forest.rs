//! Gradient-boosted trees, in whole numbers, so that every machine gets the same score.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::model;

/// Scoring stops below this, which is a confidence of about 0.01.
pub const HOPELESS: i32 = -4500;

const TREES_AT_ONCE: usize = 8;

pub static FOREST: LazyLock<Forest> =
    LazyLock::new(|| serde_json::from_slice(model::forest()).expect("the embedded forest loads"));

/// Scores are log-odds, in thousandths.
#[derive(Deserialize)]
pub struct Forest {
    /// The names of the features that it was trained on, in order.
    #[cfg(test)]
    pub features: Vec<String>,
    bias: i32,
    trees: Vec<Vec<Node>>,
}

/// The mean score of the pairs that reach it and, unless it is a leaf, where they go next.
#[derive(Deserialize)]
struct Node(i32, #[serde(default)] Option<Split>);

/// A feature, the most of it that goes left, and the nodes to the left and right.
#[derive(Deserialize)]
struct Split(u16, i32, u16, u16);

impl Forest {
    /// Most pairs are plainly innocent after the first few trees, and are scored no further.
    pub fn score(&self, features: &[i32]) -> i32 {
        let mut score = self.bias;
        for trees in self.trees.chunks(TREES_AT_ONCE) {
            score += trees.iter().map(|tree| walk(tree, features, |_, _| {})).sum::<i32>();
            if score < HOPELESS {
                break;
            }
        }
        score
    }

    /// How far each feature moved the score: every split is credited with the change that it makes.
    pub fn contributions(&self, features: &[i32]) -> Vec<i32> {
        let mut moved = vec![0; features.len()];
        for tree in &self.trees {
            walk(tree, features, |feature, change| moved[feature] += change);
        }
        moved
    }
}

fn walk(tree: &[Node], features: &[i32], mut step: impl FnMut(usize, i32)) -> i32 {
    let mut node = &tree[0];
    while let &Node(before, Some(Split(feature, most, left, right))) = node {
        node = &tree[usize::from(select_unpredictable(features[usize::from(feature)] <= most, left, right))];
        step(feature.into(), node.0 - before);
    }
    node.0
}
