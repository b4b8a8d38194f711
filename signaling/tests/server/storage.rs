//! What is on disk: crashes, other versions, and the operator's commands.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::Mutex,
    thread,
};

use rusqlite::{Connection, config::DbConfig};
use rustix::process::Signal;
use tempfile::TempDir;
use verbena_signaling::{Operator, protocol::lobby::Login};

use crate::harness::{PASSWORD, TestServer, command, run, wait_until};

const DATABASE: &str = "data/lobby.sqlite3";
const VERSION_1: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/lobby-1.sqlite3"
);

/// A folder for a server, with a copy of `database`.
fn folder_with(database: impl AsRef<Path>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::copy(database, folder.path().join(DATABASE)).unwrap();
    folder
}

/// Every file of the data, but for the log's index, which holds none.
fn contents(folder: &TempDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder.path().join("data")).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("lobby.sqlite3-shm"));
    paths
        .map(|path| (path.clone(), fs::read(path).unwrap()))
        .collect()
}

#[track_caller]
fn expect_refused_untouched(folder: &TempDir, why: &str) {
    let before = contents(folder);
    for arguments in ["--listen 127.0.0.1:0 --data data", "--data data ban Ana"] {
        let (status, output) = run(command(arguments).current_dir(folder));
        assert!(status == 1 && output.contains(why), "{status}: {output}");
        assert!(contents(folder) == before);
    }
}

#[test]
fn all_that_was_acknowledged_survives_kill_9() {
    let mut server = TestServer::start("--limit chats-per-minute=100000");
    let ana = server.visitor("Ana");
    let acknowledged = Mutex::new(Vec::new());
    thread::scope(|scope| {
        scope.spawn(|| {
            for text in (0..190).map(|n| n.to_string()) {
                let body = format!(r#"{{"text": "{text}"}}"#);
                let Ok(reply) = ana.try_send("POST /chat", &body) else {
                    break;
                };
                reply.expect(201);
                acknowledged.lock().unwrap().push(text);
            }
        });
        wait_until("some are stored", || {
            acknowledged.lock().unwrap().len() >= 10
        });
        server.process.stop(Signal::KILL);
    });

    let server = server.restart();
    let ana = server.resume(ana.login);
    assert!(
        ana.chat("?after=0&limit=200")
            .starts_with(&acknowledged.lock().unwrap())
    );
    server.register("Ana").refused(409, "name-taken");
    ana.call("POST /logout").expect(204);

    let server = server.restart();
    server.resume(ana.login).beat().refused(401, "unauthorized");
    server.log_in("Ana", PASSWORD).expect(200);
}

#[test]
fn a_database_of_version_1_always_opens() {
    let server = TestServer::start_in(folder_with(VERSION_1), "--keep-chat forever");
    let ana = server.resume(server.log_in("ana", PASSWORD).json(200));
    let jose = server.resume(server.log_in("JOSÉ", PASSWORD).json(200));
    assert_eq!(jose.chat(""), ["¡Hola!", "Who plays MoleHole?"]);
    assert_eq!(ana.chat(""), ["¡Hola!"], "Ana has muted José");
    server.register("Troll").refused(403, "banned");
    ana.say("still here").expect(201);
}

#[test]
fn version_1_keeps_every_account_that_would_be_refused_today() {
    let folder = folder_with(VERSION_1);
    let db = Connection::open(folder.path().join(DATABASE)).unwrap();
    // With their keys as that version made them, and Ana's password.
    let names = [
        ("\u{410}na", "\u{430}na"),
        ("An\u{430}", "an\u{430}"),
        ("\u{301}", "\u{301}"),
        ("TroII", "troii"),
    ];
    let sql = "INSERT INTO users SELECT NULL, ?, ?, password, last_seen FROM users WHERE id = 1";
    for name in names {
        db.execute(sql, name).unwrap();
    }
    drop(db);
    let server = TestServer::start_in(folder, "");
    for name in names.map(|(name, _)| name).into_iter().chain(["Ana"]) {
        assert_eq!(server.log_in(name, PASSWORD).json::<Login>(200).name, name);
    }
    let server = server.restart();
    server.register("ΑΝΑ").refused(409, "name-taken");
    server.register("Tr0ll").refused(403, "banned");
    assert_eq!(run(&mut server.operator("unban troll")).0, 0);
    server.register("Tr0ll").refused(409, "name-taken");
}

#[test]
fn a_backup_before_an_upgrade_migrates_nothing() {
    let folder = folder_with(VERSION_1);
    let (file, copy) = (folder.path().join(DATABASE), folder.path().join("copy"));
    Operator::open(&folder.path().join("data"))
        .unwrap()
        .back_up(&copy)
        .unwrap();
    for path in [file, copy] {
        let db = Connection::open(path).unwrap();
        let version = db.pragma_query_value(None, "user_version", |row| row.get(0));
        assert_eq!(version, Ok(1));
    }
}

#[test]
fn an_account_that_an_older_server_adds_after_the_migration_gets_its_skeletons() {
    let folder = folder_with(VERSION_1);
    let data = folder.path().join("data");
    Operator::open(&data).unwrap().ban("Ogre").unwrap();
    let sql = "INSERT INTO users SELECT NULL, 'Bob', 'bob', password, 0 FROM users WHERE id = 1";
    let db = Connection::open(folder.path().join(DATABASE)).unwrap();
    db.execute(sql, []).unwrap();
    drop(db);
    let server = TestServer::start_in(folder, "");
    server.register("B0b").refused(409, "name-taken");
}

#[test]
fn a_newer_database_is_refused_untouched() {
    // After a clean stop, and after a crash that left the new version only in the write-ahead log.
    for crashed in [false, true] {
        let folder = folder_with(VERSION_1);
        let db = Connection::open(folder.path().join(DATABASE)).unwrap();
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, crashed)
            .unwrap();
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA user_version = 999")
            .unwrap();
        drop(db);
        expect_refused_untouched(&folder, "newer server (database version 999");
    }
}

#[test]
fn another_programs_file_is_refused_untouched() {
    let folder = folder_with(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"));
    expect_refused_untouched(&folder, "not a Verbena lobby's database");
    let path = folder.path().join(DATABASE);
    fs::remove_file(&path).unwrap();
    Connection::open(path)
        .unwrap()
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    expect_refused_untouched(&folder, "not a Verbena lobby's database");
}

#[test]
fn passwords_and_tokens_are_stored_only_as_hashes_in_a_private_file() {
    let mut server = TestServer::start("");
    let ana = server.visitor("Ana");
    server.process.stop(Signal::TERM);
    let bytes = fs::read(server.path(DATABASE)).unwrap();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("$argon2id$"));
    assert!(!stored.contains(PASSWORD) && !stored.contains(ana.login.token.expose()));
    let mode = fs::metadata(server.path(DATABASE))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn old_chat_is_deleted_and_new_chat_is_not() {
    let folder = folder_with(VERSION_1);
    let db = Connection::open(folder.path().join(DATABASE)).unwrap();
    db.execute_batch("UPDATE messages SET at = unixepoch() - iif(id = 1, 25, 23) * 3600")
        .unwrap();
    drop(db);
    let server = TestServer::start_in(folder, "--keep-chat 1d");
    let jose = server.resume(server.log_in("José", PASSWORD).json(200));
    wait_until("the older one goes", || {
        jose.chat("") == ["Who plays MoleHole?"]
    });
}

#[test]
fn a_ban_holds_at_once_until_it_is_lifted() {
    let server = TestServer::start("");
    let operate = |arguments| run(&mut server.operator(arguments));
    let troll = server.visitor("Troll");
    assert_eq!((operate("ban TROLL").0, operate("ban Ogre").0), (0, 0));
    troll.say("grr").refused(401, "unauthorized");
    server.log_in("Troll", PASSWORD).refused(403, "banned");
    server.register("ogre").refused(403, "banned");
    server.register("0gre").refused(403, "banned");
    assert_eq!(operate("bans"), (0, "Ogre\nTROLL\n".into()));

    assert_eq!(operate("unban troll").0, 0);
    assert_eq!(
        operate("unban troll"),
        (1, "error: \"troll\" is not banned\n".into())
    );
    server.log_in("Troll", PASSWORD).expect(200);
}

#[test]
fn a_reset_replaces_the_password_and_ends_the_login() {
    let server = TestServer::start("");
    let ana = server.visitor("Ana");
    let (status, password) = run(&mut server.operator("reset-password ana"));
    assert_eq!(status, 0);
    ana.beat().refused(401, "unauthorized");
    server
        .log_in("Ana", PASSWORD)
        .refused(401, "wrong-credentials");
    server.log_in("Ana", password.trim()).expect(200);

    fs::write(server.path("typed"), "contraseña nueva\n").unwrap();
    let typed = File::open(server.path("typed")).unwrap();
    assert_eq!(
        run(server.operator("reset-password ana --stdin").stdin(typed)).0,
        0
    );
    server.log_in("Ana", "contrasen\u{303}a nueva").expect(200);
    assert_eq!(run(&mut server.operator("reset-password Nobody")).0, 1);
}

#[test]
fn a_backup_of_a_running_server_can_be_served() {
    let server = TestServer::start("");
    let ana = server.visitor("Ana");
    ana.say("before").expect(201);
    assert_eq!(run(&mut server.operator("backup copy.sqlite3")).0, 0);
    ana.say("after").expect(201);
    let (status, output) = run(&mut server.operator("backup copy.sqlite3"));
    assert!(
        status == 1 && output.contains("replaces nothing"),
        "{output}"
    );

    let restored = TestServer::start_in(folder_with(server.path("copy.sqlite3")), "");
    assert_eq!(restored.resume(ana.login).chat(""), ["before"]);
}

#[test]
fn a_command_on_a_mistyped_folder_makes_nothing() {
    let folder = TempDir::new().unwrap();
    let (status, output) = run(command("--data dtaa ban Troll").current_dir(&folder));
    assert!(status == 1 && output.contains("dtaa"), "{output}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
