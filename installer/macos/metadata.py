"""What macOS is told about Circline."""

from installer.product import FILE_TYPES, IDENTIFIER, NAME, copyright_line, version

OLDEST_MACOS = "13.0"


def info_plist() -> dict[str, object]:
    identifiers = {file_type: f"{IDENTIFIER.lower()}.{file_type.kind}" for file_type in FILE_TYPES}
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleShortVersionString": version(),
        "CFBundleVersion": version(),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": copyright_line(),
        "NSLocalNetworkUsageDescription": "Circline finds your friends' laptops on this network to play with them.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": file_type.description,
                "CFBundleTypeIconFile": "circline.icns",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [identifier],
            }
            for file_type, identifier in identifiers.items()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": file_type.description,
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": [file_type.extension]},
            }
            for file_type, identifier in identifiers.items()
        ],
    }
