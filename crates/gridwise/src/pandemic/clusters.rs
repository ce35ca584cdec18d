//! The tracked clusters: a union-find whose roots hold the alarms.

use std::ops::{Index, IndexMut};

use super::alarms::Alarms;

#[derive(Default)]
pub struct Clusters {
    parents: Vec<u32>,
    alarms: Vec<Alarms>,
}

impl Clusters {
    pub fn create(&mut self) -> u32 {
        let cluster = self.parents.len() as u32;
        self.parents.push(cluster);
        self.alarms.push(Alarms::default());
        cluster
    }

    #[inline]
    pub fn root(&mut self, mut cluster: u32) -> u32 {
        loop {
            let parent = self.parents[cluster as usize];
            if parent == cluster {
                return cluster;
            }
            let grandparent = self.parents[parent as usize];
            self.parents[cluster as usize] = grandparent;
            cluster = grandparent;
        }
    }

    pub fn attach(&mut self, child: u32, root: u32) {
        self.parents[child as usize] = root;
    }
}

impl Index<u32> for Clusters {
    type Output = Alarms;

    fn index(&self, root: u32) -> &Alarms {
        &self.alarms[root as usize]
    }
}

impl IndexMut<u32> for Clusters {
    fn index_mut(&mut self, root: u32) -> &mut Alarms {
        &mut self.alarms[root as usize]
    }
}
