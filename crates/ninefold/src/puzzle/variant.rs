//! A grid's rules beyond its boxes, rows and columns.

use crate::puzzle::remarks::Remarks;
use crate::puzzle::rules::Rules;
use crate::{Cell, Grid, Rule, RuleError, RuleKind, Unit};

impl Grid {
    /// Its rules beyond the boxes, rows and columns. Those of the whole grid come first.
    #[inline]
    pub fn rules(&self) -> &[Rule] {
        if self.as_plain().is_some() { &[] } else { self.rule_set().list() }
    }

    /// Whether it has any [`rules`](Self::rules).
    #[inline]
    pub fn is_variant(&self) -> bool {
        !self.rules().is_empty()
    }

    /// The same puzzle with more rules. [`Rule`] has an example.
    ///
    /// # Errors
    /// If a rule is malformed or does not fit the grid, or the grid is larger than 16×16.
    pub fn with_rules(&self, more: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let list = self.rules().iter().cloned().chain(more).collect();
        Ok(self.under(&Rules::new(self.shape(), list, self.rule_set().remarks().clone())?))
    }

    /// The same puzzle by the rules that were read, with no [text](Self::rules_text), drawings or
    /// stored solution to cast [doubt](crate::Doubt) on a verdict.
    #[must_use]
    pub fn without_remarks(&self) -> Self {
        if self.has_remarks() { self.with_fitted(self.rules().to_vec()) } else { self.clone() }
    }

    /// The same digits under `list`, which is known to fit, and no remarks.
    pub(crate) fn with_fitted(&self, list: Vec<Rule>) -> Self {
        self.under(&Rules::of_fitted(self.shape(), list, Remarks::default()))
    }

    pub(crate) fn with_remarks(&self, remarks: Remarks) -> Self {
        self.under(&Rules::of_fitted(self.shape(), self.rules().to_vec(), remarks))
    }

    pub(crate) fn has_rule(&self, kind: RuleKind) -> bool {
        self.rules().iter().any(|rule| rule.kind() == kind)
    }

    /// Each of its units, with its cells.
    pub fn units(&self) -> Vec<(Unit, Vec<Cell>)> {
        self.rule_set().units()
    }

    /// The cells that must differ from `cell`, by any rule.
    ///
    /// # Panics
    /// If `cell` is off the grid.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.geometry().peers(cell)
    }

    /// Its rules for a player, with a sentence for each kind.
    pub fn rule_sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for sentence in self.rules().iter().map(Rule::sentence) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}
