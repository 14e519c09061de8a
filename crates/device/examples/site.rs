//! Writes the static site. `scripts/build-site` runs it: `site WASM CACHE FOLDER`.
//!
//! All that a version needs, but for its pages, is in a folder named by its checksum. So no page can ever
//! load a part of another version, whatever caches are in the way.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, bail, ensure};
use data_encoding::{BASE64, HEXLOWER};
use kingme_pages::{Assets, site_pages};
use kingme_rules::Rules;
use kingme_tablebase::TableStore;
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

type Files = BTreeMap<String, Vec<u8>>;

const SERVICE_WORKER: &str = "service-worker.js";

fn main() -> anyhow::Result<()> {
    let [wasm, cache, site] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: site WASM CACHE FOLDER");
    };
    let table = |rules: Rules| Ok((format!("{rules}.bin"), TableStore::bundle(cache, rules)?));
    let (tables_folder, tables) =
        in_own_folder("tables", Rules::ALL.into_iter().map(table).collect::<anyhow::Result<_>>()?);

    let mut assets = assets(wasm)?;
    let service_worker =
        assets.remove(&format!("device/{SERVICE_WORKER}")).context("no service worker")?;
    assets.insert(
        "device/tables.js".into(),
        format!("export const TABLES = {};\n", json!(tables_folder)).into(),
    );
    // A change to a page alone is a new version too.
    assets.insert("pages.sha256".into(), checksum(&pages("")?).into());
    let (assets_folder, assets) = in_own_folder("kingme", assets);

    let pages = pages(&assets_folder)?;
    let version = json!({
        "name": assets_folder,
        "pages": Vec::from_iter(pages.keys().map(|file| file.trim_end_matches("index.html"))),
        "assets": integrities(&assets),
        "tablesName": tables_folder,
        "tables": integrities(&tables),
    });
    let service_worker = [format!("const VERSION = {version};\n").into(), service_worker].concat();

    clear(site)?;
    for (path, bytes) in tables
        .into_iter()
        .chain(assets)
        .chain(pages)
        .chain([(SERVICE_WORKER.into(), service_worker)])
    {
        let path = site.join(path);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!("The site is in {}", site.display());
    Ok(())
}

/// The pages' own files, the workers' scripts, and the WebAssembly with its glue.
fn assets(wasm: &Path) -> anyhow::Result<Files> {
    let mut files: Files = Assets::iter()
        .filter_map(|path| Some((path.to_string(), Assets::get(&path)?.data.into())))
        .collect();
    let glue = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .out_name("kingme")
        .typescript(false)
        .remove_name_section(true)
        .generate(glue.path())?;
    for folder in [&Path::new(env!("CARGO_MANIFEST_DIR")).join("web"), glue.path()] {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            files
                .insert(format!("device/{}", entry.file_name().display()), fs::read(entry.path())?);
        }
    }
    files.retain(|path, _| !path.ends_with(".d.ts"));
    Ok(files)
}

fn pages(assets_folder: &str) -> anyhow::Result<Files> {
    Ok(site_pages(assets_folder)?
        .into_iter()
        .map(|(folder, html)| (folder + "index.html", html.into()))
        .collect())
}

/// The name of a folder for just these files, and the files in it.
fn in_own_folder(kind: &str, files: Files) -> (String, Files) {
    let folder = format!("{kind}-{:.12}", checksum(&files));
    let files =
        files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect();
    (folder, files)
}

fn checksum(files: &Files) -> String {
    HEXLOWER.encode(&Sha256::digest(json!(integrities(files)).to_string()))
}

/// As `fetch` takes them.
fn integrities(files: &Files) -> BTreeMap<&String, String> {
    files
        .iter()
        .map(|(path, bytes)| (path, format!("sha256-{}", BASE64.encode(&Sha256::digest(bytes)))))
        .collect()
}

/// Removes an earlier version's own folders. A folder that holds anything but a site is left alone.
fn clear(site: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(site).with_context(|| format!("cannot make {}", site.display()))?;
    let entries = fs::read_dir(site)?.collect::<Result<Vec<_>, _>>()?;
    let names = || entries.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
    let is_free =
        names().all(|name| name.starts_with('.')) || names().any(|name| name == SERVICE_WORKER);
    ensure!(is_free, "{} holds other files: name a new or an empty folder", site.display());
    let is_checksum = |text: &str| text.len() == 12 && HEXLOWER.decode(text.as_bytes()).is_ok();
    for name in names() {
        if matches!(name.split_once('-'), Some(("kingme" | "tables", end)) if is_checksum(end)) {
            fs::remove_dir_all(site.join(name))?;
        }
    }
    Ok(())
}
