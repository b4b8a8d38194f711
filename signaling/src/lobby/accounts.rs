//! Registering, logging in and out, changing a password, and deleting an account.
//!
//! Hashing happens between two jobs, so the second checks again all that the first did.

use std::{sync::Arc, time::Instant};

use axum::{
    Extension, Json,
    extract::State,
    http::{Method, StatusCode},
};

use super::{
    Caller, Lobby, LobbyState, check_own,
    names::Name,
    passwords::{self, PasswordHash},
    unix_time,
};
use crate::{
    common::{
        Limit,
        client::Client,
        http::{Answer, Body, Created, Path, created, wrong_method},
        token::{TokenHash, new_token},
    },
    protocol::{
        ApiError, ErrorKind, Secret,
        lobby::{Account, Credentials, Login, PasswordChange, UserId},
    },
};

pub(super) async fn register(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Answer<Created<Account>> {
    let Credentials { name, password } = body.json()?;
    let name = Name::checked(&name, &lobby.limits)?;
    passwords::check_new(&password, &lobby.limits)?;
    // Before the rate is charged, so that looking for a free name costs a class nothing.
    let name = lobby
        .state
        .run(|state| state.check_free(&name).map(|()| name))
        .await?;
    lobby.registrations.take(Instant::now(), client.address)?;
    let hash = lobby.hash(move || PasswordHash::new(&password)).await?;
    let add = move |state: &mut LobbyState| {
        state.check_free(&name)?;
        let account = state.store.add_user(&name, &hash, unix_time())?;
        state.matchmaking.note_users_changed();
        account.ok_or_else(name_taken)
    };
    let account = lobby.state.run(add).await?;
    tracing::info!(user = account.id.0, name = account.name, from = %client.address, "registered");
    Ok(created(account))
}

pub(super) async fn log_in(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Answer<Json<Login>> {
    let Credentials { name, password } = body.json()?;
    lobby.logins.take(Instant::now(), client.address)?;
    // An unknown name is refused sooner than a wrong password, which hides nothing: names are listed.
    let name = Name::new(&name);
    let look_up = |state: &mut LobbyState| Ok((state.store.user_named(&name)?, name));
    let (found, name) = lobby.state.run(look_up).await?;
    let (account, hash) = found.ok_or_else(wrong_credentials)?;
    let hash = verify(&lobby, &client, account.id, hash, password).await?;
    let login = lobby
        .state
        .run(move |state| state.log_in(&name, &hash))
        .await?;
    tracing::info!(user = login.id.0, from = %client.address, "logged in");
    Ok(Json(login))
}

/// Gives `hash` back if `password` matches it. Wrong guesses are rationed.
async fn verify(
    lobby: &Lobby,
    client: &Client,
    user: UserId,
    hash: PasswordHash,
    password: Secret,
) -> Answer<PasswordHash> {
    let attempt = (client.address, user);
    lobby.wrong_passwords.take(Instant::now(), attempt)?;
    let compare = move || Ok(hash.matches(&password).then_some(hash));
    let Some(hash) = lobby.hash(compare).await? else {
        tracing::info!(user = user.0, from = %client.address, "wrong password");
        return Err(wrong_credentials());
    };
    lobby.wrong_passwords.give_back(&attempt);
    Ok(hash)
}

/// Takes the old password as well as the token, which may have been left on a shared machine. The
/// token is replaced, so that a copy of it ends with the old password.
pub(super) async fn change_password(
    caller: Caller,
    Extension(client): Extension<Client>,
    Path(id): Path<UserId>,
    body: Body,
) -> Answer<Json<Login>> {
    let look_up = move |state: &mut LobbyState, me| {
        check_own(&me, id)?;
        let found = state.store.user_named(&Name::new(&me.name))?;
        found.ok_or_else(wrong_credentials)
    };
    let (_, old) = caller.run(look_up).await?;
    let (lobby, change) = (&caller.lobby, body.json::<PasswordChange>()?);
    passwords::check_new(&change.new_password, &lobby.limits)?;
    lobby.logins.take(Instant::now(), client.address)?;
    verify(lobby, &client, id, old, change.password).await?;
    let new = lobby
        .hash(move || PasswordHash::new(&change.new_password))
        .await?;
    // Any other change of the password has ended this login, and so refuses this job.
    let replace = move |state: &mut LobbyState, me| {
        state.store.set_password(id, &new)?;
        state.start_login(me)
    };
    let login = caller.run(replace).await?;
    tracing::info!(user = id.0, from = %client.address, "password changed");
    Ok(Json(login))
}

/// `LOGIN /users`, which the router sees as any other method that it doesn't know.
pub(super) async fn log_in_by_method(
    method: Method,
    lobby: State<Arc<Lobby>>,
    client: Extension<Client>,
    body: Body,
) -> Answer<Json<Login>> {
    match method.as_str() {
        "LOGIN" => log_in(lobby, client, body).await,
        _ => Err(wrong_method().await),
    }
}

pub(super) async fn log_out(caller: Caller) -> Answer<StatusCode> {
    let job = |state: &mut LobbyState, me: Account| {
        state.store.log_out(me.id)?;
        state.disconnect(&me);
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}

pub(super) async fn delete(caller: Caller, Path(id): Path<UserId>) -> Answer<StatusCode> {
    let job = move |state: &mut LobbyState, me| {
        check_own(&me, id)?;
        state.store.delete_user(id)?;
        state.matchmaking.leave(id);
        tracing::info!(user = id.0, "account deleted");
        Ok(StatusCode::NO_CONTENT)
    };
    caller.run(job).await
}

impl LobbyState {
    fn check_not_banned(&self, name: &Name) -> Answer<()> {
        match self.store.is_banned(name)? {
            true => Err(ApiError::new(
                ErrorKind::Banned,
                "that name is banned on this server",
            )),
            false => Ok(()),
        }
    }

    fn check_free(&self, name: &Name) -> Answer<()> {
        self.check_not_banned(name)?;
        let alike = |kind, why| Err(ApiError::new(kind, why).because("look-alike"));
        if self.store.user_named(name)?.is_some() {
            Err(name_taken())
        } else if self.store.has_ban_like(name)? {
            alike(ErrorKind::Banned, "that name looks like a banned one")
        } else if self.store.has_user_like(name)? {
            alike(
                ErrorKind::NameTaken,
                "that name looks like one that is taken",
            )
        } else {
            Ok(())
        }
    }

    /// Logs in the account whose password was found to match `verified`.
    fn log_in(&mut self, name: &Name, verified: &PasswordHash) -> Answer<Login> {
        let found = self.store.user_named(name)?;
        let found = found.filter(|(_, hash)| hash == verified);
        let (me, _) = found.ok_or_else(wrong_credentials)?;
        self.check_not_banned(name)?;
        let (now, time) = (Instant::now(), unix_time());
        self.matchmaking.expire(now);
        if self.matchmaking.has(me.id) && self.store.has_login(me.id, time)? {
            let seconds = self.limits.get(Limit::PresenceSeconds);
            let why = format!("that account is connected; after a crash, wait {seconds} s");
            return Err(ApiError::new(ErrorKind::AlreadyConnected, why));
        }
        let login = self.start_login(me.clone())?;
        // Nothing of an earlier login, such as being busy, carries over.
        self.matchmaking.leave(me.id);
        self.matchmaking.beat(now, &me);
        Ok(login)
    }

    fn start_login(&self, me: Account) -> Answer<Login> {
        let token = new_token();
        let expires_at = unix_time() + i64::from(self.limits.get(Limit::LoginSeconds));
        self.store
            .log_in(me.id, TokenHash::of(&token), expires_at)?;
        Ok(Login {
            id: me.id,
            name: me.name,
            token,
            expires_at,
        })
    }
}

fn name_taken() -> ApiError {
    ApiError::new(ErrorKind::NameTaken, "that name is taken")
}

fn wrong_credentials() -> ApiError {
    ApiError::new(ErrorKind::WrongCredentials, "wrong name or password")
}
