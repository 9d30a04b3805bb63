//! The memory that Linux's control groups leave to this process.
//!
//! sysinfo gives up on a group that has no memory controller of its own, though a group above it may have a limit.

use std::fs;
use std::path::Path;

/// Where a version of control groups keeps its figures.
struct Hierarchy {
    /// As `/proc/self/cgroup` lists it. Version 2 lists none.
    controller: &'static str,
    limit: &'static str,
    /// The key in `memory.stat` of the memory that cannot be reclaimed, the group's descendants included.
    used: &'static str,
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy { controller: "", limit: "memory.max", used: "anon " },
    Hierarchy { controller: "memory", limit: "memory.limit_in_bytes", used: "total_rss " },
];

/// In bytes. Nothing if no group sets a limit.
pub fn room() -> Option<u64> {
    room_within(Path::new("/sys/fs/cgroup"), &fs::read_to_string("/proc/self/cgroup").ok()?)
}

/// The least room in any of the process's groups and their ancestors. A container may see only the top of that path.
fn room_within(mount: &Path, memberships: &str) -> Option<u64> {
    let rooms = memberships.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let hierarchy = HIERARCHIES.iter().find(|it| controllers.split(',').any(|name| name == it.controller))?;
        let top = mount.join(hierarchy.controller);
        Path::new(group).ancestors().filter_map(|group| hierarchy.room_in(&top.join(group))).min()
    });
    rooms.min()
}

impl Hierarchy {
    fn room_in(&self, group: &Path) -> Option<u64> {
        let limit: u64 = fs::read_to_string(group.join(self.limit)).ok()?.trim().parse().ok()?;
        let figures = fs::read_to_string(group.join("memory.stat")).unwrap_or_default();
        let used = figures.lines().find_map(|line| line.strip_prefix(self.used)?.parse().ok());
        Some(limit.saturating_sub(used.unwrap_or(0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room_with(files: &[(&str, &str)], memberships: &str) -> Option<u64> {
        let mount = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = mount.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        room_within(mount.path(), memberships)
    }

    #[test]
    fn the_tightest_of_a_group_and_its_ancestors_decides() {
        let files = [
            ("class/memory.max", "1000\n"),
            ("class/memory.stat", "anon 700\nfile 200\nanon_thp 5\n"),
            ("class/small/memory.max", "100\n"),
            ("class/large/memory.max", "900\n"),
            ("free/memory.max", "max\n"),
        ];
        assert_eq!(room_with(&files, "0::/class/small\n"), Some(100));
        assert_eq!(room_with(&files, "0::/class/large\n"), Some(300));
        assert_eq!(room_with(&files, "0::/class/uncontrolled\n"), Some(300));
        assert_eq!(room_with(&files, "0::/free\n"), None);
    }

    #[test]
    fn version_1_is_read_too() {
        let files = [
            ("memory/memory.limit_in_bytes", "5000\n"),
            ("memory/job/memory.limit_in_bytes", "800\n"),
            ("memory/job/memory.stat", "rss 10\ntotal_rss 50\n"),
        ];
        assert_eq!(room_with(&files, "5:cpu,cpuacct:/other\n4:memory:/job\n0::/\n"), Some(750));
        assert_eq!(room_with(&files, "4:memory:/docker/mounted-as-the-top\n"), Some(5000));
    }
}
